"""One report, as a moderator sees it."""

from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from portal.accounts.visitors import member
from portal.moderation import audit
from portal.moderation.deeds import attempt_sent, status_of
from portal.moderation.models import Report
from portal.moderation.powers import moderators_only
from portal.moderation.reports import handling, table_states
from portal.moderation.reports.deeds import DEEDS
from portal.play.models import IN_PLAY, Table
from portal.play.sights import sitting_for

_TRAIL = 20
_OTHERS = 5


@moderators_only
@require_http_methods(["GET", "HEAD", "POST"])
def case(request: HttpRequest, report_id: int) -> HttpResponse:
    moderator = member(request)
    report = get_object_or_404(Report.objects.for_moderator(moderator), pk=report_id)
    why_not = "" if report.resolved_at else handling.why_not_to_decide(moderator, report)
    deeds = [kind(report, moderator, not (report.resolved_at or why_not)) for kind in DEEDS]
    if done := attempt_sent(request, deeds):
        return done
    claim, *others = deeds
    context = {"claim": claim, "deeds": others, "why_not": why_not, **_file(request, report)}
    return render(request, "moderation/reports/case.html", context, status=status_of(deeds))


def _file(request: HttpRequest, report: Report) -> dict[str, object]:
    moderator = member(request)
    trail = audit.readable_by(moderator).filter(report=report)
    context: dict[str, object] = {
        "report": report,
        "exhibits": report.exhibits.select_related("author", "message").order_by(
            F("at").asc(nulls_first=True), "pk"
        ),
        "trail": Paginator(trail, _TRAIL).get_page(request.GET.get("page")),
    }
    if report.person:
        others = Report.objects.for_moderator(moderator).filter(person=report.person).exclude(pk=report.pk)
        shared = Table.objects.filter(status__in=IN_PLAY, seats__user=moderator)
        context |= {
            "others": others.select_related("person", "table", "handler").reverse()[:_OTHERS],
            "others_count": others.count(),
            "plays_with_them": shared.filter(seats__user=report.person).exists(),
        }
    if report.table_id:
        sitting = sitting_for(report.table_id, moderator)
        context |= {
            "sitting": sitting,
            "then": table_states.when_reported(report, sitting),
            "now": table_states.at_present(sitting),
            "lines": table_states.log_before(report),
        }
    return context
