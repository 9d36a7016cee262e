"""Mail about reports. None goes to the person reported, and none names a moderator."""

from datetime import timedelta

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from portal.accounts.models import User
from portal.moderation.models import Report
from portal.moderation.reports.deciders import deciders_of
from portal.notices import outbox
from portal.notices.models import Notice
from portal.site.address import absolute_url

_CALL = "[Turnpost] A report is waiting"
_RESPITE = timedelta(hours=1)


def call_moderators(report: Report) -> None:
    body = render_to_string(
        "moderation/reports/call.txt", {"url": absolute_url(reverse("moderation_reports"))}
    )
    for moderator in deciders_of(report):
        if moderator != report.reporter and not _is_called_already(moderator, report):
            outbox.write_to(moderator, _CALL, body)


def send_answer(report: Report) -> None:
    kind, route = ("appeal", "sanctions") if report.is_appeal else ("report", "my_reports")
    context = {"report": report, "kind": kind, "url": absolute_url(reverse(route))}
    with timezone.override(report.reporter.zone):
        body = render_to_string("moderation/reports/answer.txt", context)
    outbox.write_to(report.reporter, f"[Turnpost] Your {kind} has been answered", body)


def _is_called_already(moderator: User, report: Report) -> bool:
    """A recent mail will do for as long as it is true."""
    recent = Notice.objects.filter(to=moderator.email, subject=_CALL, due_at__gt=timezone.now() - _RESPITE)
    waiting = Report.objects.for_moderator(moderator).open().filter(handler=None).exclude(pk=report.pk)
    return waiting.exists() and recent.exists()
