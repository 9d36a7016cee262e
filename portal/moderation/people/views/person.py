from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.history.punctuality import punctuality_of
from portal.moderation import audit
from portal.moderation.deeds import attempt_sent, number_sent, status_of
from portal.moderation.models import Report
from portal.moderation.people.authority import why_out_of_reach
from portal.moderation.people.deeds import DEEDS, Lift
from portal.moderation.powers import moderators_only
from portal.play.models import Table

_TO_A_PAGE = 10
_LATEST = 5


@moderators_only
@require_http_methods(["GET", "HEAD", "POST"])
def person(request: HttpRequest, user_id: int) -> HttpResponse:
    moderator, found = member(request), get_object_or_404(User, pk=user_id)
    imposed = found.sanctions.select_related("moderator", "message")
    sanctions_page = Paginator(imposed, _TO_A_PAGE).get_page(request.GET.get("sanctions"))
    listed = dict.fromkeys([*sanctions_page, *imposed.filter(pk=number_sent(request))])
    own_tables = set(Table.objects.played_by(moderator).values_list("pk", flat=True))
    lifts = [Lift(moderator, found, sanction, own_tables) for sanction in listed]
    deeds = [kind(moderator, found) for kind in DEEDS]
    if done := attempt_sent(request, deeds + lifts):
        return done

    tables = Table.objects.played_by(found).defer("snapshot").order_by("-changed_at", "-pk")
    reports = Report.objects.for_moderator(moderator).filter(person=found)
    context = {
        "person": found,
        "out_of_reach": why_out_of_reach(moderator, found),
        "punctuality": punctuality_of(found, reader=found),
        "deeds": deeds,
        "sanctions_page": sanctions_page,
        "sanctions": [(lift.sanction, lift) for lift in lifts],
        "tables": Paginator(tables, _TO_A_PAGE).get_page(request.GET.get("tables")),
        "reports": reports.select_related("person", "reporter", "handler", "table").order_by("-pk")[:_LATEST],
        "report_count": reports.count(),
        "entries": audit.readable_by(moderator).filter(person=found)[:_LATEST],
    }
    return render(request, "moderation/people/person.html", context, status=status_of(deeds + lifts))
