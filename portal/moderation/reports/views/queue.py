"""The moderators' list of reports."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.moderation.models import Report
from portal.moderation.powers import moderators_only
from portal.moderation.reports.forms import QueueForm
from portal.site.user_text import whole_number

_PAGE = 25


@moderators_only
@require_safe
def queue(request: HttpRequest) -> HttpResponse:
    moderator = member(request)
    asked = request.GET.copy()
    if person := asked.get("person"):
        asked["name"] = get_object_or_404(User, pk=whole_number(person) or 0).username
    form = QueueForm(asked)
    reports = form.narrow(Report.objects.for_moderator(moderator))
    lists = {
        "open": reports.open(),
        "mine": reports.open().filter(handler=moderator),
        "resolved": reports.exclude(resolved_at=None).order_by("-resolved_at", "-pk"),
    }
    shown = show if (show := asked.get("show", "")) in lists else "open"
    listed = lists[shown].select_related("person", "table", "handler")
    context = {
        "form": form,
        "shown": shown,
        "counts": {name: each.count() for name, each in lists.items()},
        "page": Paginator(listed, _PAGE).get_page(asked.get("page")),
    }
    return render(request, "moderation/reports/queue.html", context)
