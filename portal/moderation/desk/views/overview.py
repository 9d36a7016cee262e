from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from portal.accounts.visitors import member
from portal.moderation.desk import health, troubles
from portal.moderation.desk.activity import activity
from portal.moderation.desk.listing import shortlist
from portal.moderation.models import Report
from portal.moderation.powers import moderators_only

_SHOWN = 5


@moderators_only
@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    reader = member(request)
    reports = Report.objects.for_moderator(reader).open()
    context = {
        "reports": reports.select_related("person", "handler", "table")[:_SHOWN],
        "open_reports": reports.count(),
        "broken": shortlist(troubles.broken(), reader, _SHOWN),
        "stalled": shortlist(troubles.stalled(), reader, _SHOWN),
        "stalls": [stall.value for stall in troubles.Stall],
        "sweep": health.last_sweep(),
        "failures": health.failures(reader),
        "failures_shown_for": health.FAILURES_SHOWN_FOR,
        "has_mail_server": settings.HAS_MAIL_SERVER,
        "activity": activity(),
    }
    return render(request, "moderation/desk/overview.html", context)
