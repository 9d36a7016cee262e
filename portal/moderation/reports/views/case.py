"""One report, as a moderator sees it."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.moderation import audit
from portal.moderation.models import Report, Verdict
from portal.moderation.powers import moderators_only
from portal.moderation.reports import handling, scenes
from portal.moderation.reports.forms import NoteForm, ReasonForm, ResolveForm
from portal.play.models import IN_PLAY, Table
from portal.play.sights import sitting_for
from portal.site.refusals import BadInput, Refusal

_TRAIL = 20
_OTHERS = 5
_FORMS: dict[str, type[forms.Form]] = {
    "claim": forms.Form,
    "take_over": ReasonForm,
    "release": ReasonForm,
    "note": NoteForm,
    "resolve": ResolveForm,
}


@moderators_only
@require_http_methods(["GET", "HEAD", "POST"])
def case(request: HttpRequest, report_id: int) -> HttpResponse:
    moderator = member(request)
    readable = Report.objects.for_moderator(moderator)
    report = get_object_or_404(readable, pk=report_id)
    deed = request.GET.get("do", "") if request.method == "POST" else None
    offered = {
        name: form(request.POST if name == deed else None, auto_id=f"{name}-%s")
        for name, form in _FORMS.items()
    }
    problem = ""
    if deed is not None:
        try:
            if deed not in offered:
                raise BadInput("Choose what to do with this report.")
            if offered[deed].is_valid():
                messages.success(request, _do(moderator, report, deed, offered[deed]))
                return redirect("moderation_report", report.pk)
        except Refusal as refusal:
            problem = str(refusal)
            report = get_object_or_404(readable, pk=report_id)
    return render(
        request,
        "moderation/reports/case.html",
        {"forms": offered, "problem": problem, **_file(request, report)},
    )


def _do(moderator: User, report: Report, deed: str, form: forms.Form) -> str:
    reason = form.cleaned_data.get("reason", "")
    match deed:
        case "claim":
            handling.claim(moderator, report.pk)
            return "It is yours. The other moderators can see that."
        case "take_over":
            handling.take_over(moderator, report.pk, reason)
            return "You have taken it over."
        case "release":
            handling.release(moderator, report.pk, reason)
            return "It is back in the queue."
        case "note":
            handling.note(moderator, report.pk, reason)
            return "Your note is added."
        case _:
            handling.resolve(moderator, report.pk, Verdict(form.cleaned_data["verdict"]), reason)
            return f"It is resolved, and {report.reporter.username} has your answer."


def _file(request: HttpRequest, report: Report) -> dict[str, object]:
    moderator = member(request)
    trail = audit.readable_by(moderator).filter(report=report)
    context: dict[str, object] = {
        "report": report,
        "why_not": "" if report.resolved_at else handling.why_not_to_decide(moderator, report),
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
            "then": scenes.when_reported(report, sitting),
            "now": scenes.at_present(sitting),
            "lines": scenes.log_before(report),
        }
    return context
