"""Writing to the audit log, and who may read what in it."""

from django.db.models import QuerySet

from portal.accounts.models import User
from portal.moderation.models import Action, Entry, Report
from portal.play.models import Table
from portal.site.refusals import BadInput
from portal.site.user_text import tidy

LONGEST_REASON = 1000


def tidy_reason(typed: str) -> str:
    reason = tidy(typed, LONGEST_REASON, "A reason")
    if not reason:
        raise BadInput("Give a reason first.")
    return reason


def record(
    actor: User | None,
    action: Action,
    reason: str,
    detail: str = "",
    *,
    person: User | None = None,
    table: Table | None = None,
    report: Report | None = None,
    by_consent: bool = False,
) -> Entry:
    """Inside the transaction that acts, so that an action without a reason is rolled back."""
    return Entry.objects.create(
        actor=actor,
        action=action,
        reason=tidy_reason(reason),
        detail=detail,
        person=person,
        table=table,
        report=report,
        by_consent=by_consent,
    )


def readable_by(moderator: User) -> QuerySet[Entry]:
    entries = Entry.objects.exclude(report__in=Report.objects.closed_to(moderator))
    return entries.select_related("actor", "person", "table")
