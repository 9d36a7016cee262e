"""What a moderator does with a report."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet

from portal.accounts.locks import lock_with_tables
from portal.accounts.models import User
from portal.moderation import audit
from portal.moderation.models import Action, Report, Verdict
from portal.moderation.people.authority import lock_both, why_out_of_reach
from portal.moderation.people.sanctions import lift
from portal.moderation.powers import check_moderator
from portal.moderation.reports import letters
from portal.moderation.reports.deciders import deciders_of
from portal.play.changes import locked
from portal.play.models import Seat, Table
from portal.site.refusals import NotAllowed, Refusal
from portal.site.statements import Blank, Statement
from portal.site.transactions import writing


def claim(moderator: User, report_id: int) -> None:
    with _handling(moderator, report_id) as report:
        _check_may_decide(moderator, report)
        _check_not_anothers(moderator, report)
        if report.claimant is None:
            _pass_to(moderator, report)
            _record(moderator, Action.CLAIM, report, "To look into it.")


def take_over(moderator: User, report_id: int, reason: str) -> None:
    with _handling(moderator, report_id) as report:
        _check_may_decide(moderator, report)
        if report.claimant != moderator:
            detail = "Taken over from another moderator." if report.claimant else ""
            _pass_to(moderator, report)
            _record(moderator, Action.CLAIM, report, reason, detail)


def release(moderator: User, report_id: int, reason: str) -> None:
    with _handling(moderator, report_id) as report:
        _check_open(report)
        _check_not_anothers(moderator, report)
        if report.claimant:
            _pass_to(None, report)
            _record(moderator, Action.RELEASE, report, reason)


def note(moderator: User, report_id: int, text: str) -> None:
    with _handling(moderator, report_id) as report:
        latest = report.entries.values_list("actor", "action", "reason").first()
        if latest != (moderator.pk, Action.NOTE, audit.tidy_reason(text)):
            _record(moderator, Action.NOTE, report, text)


def resolve(moderator: User, report_id: int, verdict: Verdict, answer: str) -> None:
    with _handling(moderator, report_id) as report:
        _check_may_decide(moderator, report)
        _check_not_anothers(moderator, report)
        report.resolve(moderator, verdict, audit.tidy_reason(answer))
        _record(moderator, Action.RESOLVE, report, answer, f"{verdict.label}.")
        if verdict is Verdict.UPHELD and report.appealed:
            # Its letter carries the answer.
            lift(moderator, report.appealed, answer)
        else:
            letters.send_answer(report)


def release_claims_of_players(table: Table) -> None:
    """With the table locked. A moderator who has sat down can no longer see what they had claimed."""
    for report in _claimed_by_players(table=table.pk):
        moderator = report.handler
        _pass_to(None, report)
        _record(moderator, Action.RELEASE, report, "They took a seat at the table.")


@Statement
def _claimed_by_players() -> QuerySet[Report]:
    players = Seat.objects.filter(table=Blank("table")).values("user")
    return Report.objects.open().filter(table=Blank("table"), handler__in=players)


def why_not_to_decide(moderator: User, report: Report) -> str:
    if moderator in deciders_of(report):
        return ""
    if report.appealed and (why := why_out_of_reach(moderator, report.reporter)):
        return why
    part = "imposed this sanction" if report.is_appeal else "made this report"
    return f"You {part}, so it is for another moderator to decide."


@contextmanager
def _handling(moderator: User, report_id: int) -> Iterator[Report]:
    """The report is locked last, after the tables and accounts that lifting a sanction would lock."""
    with writing():
        unlocked = Report.objects.get(pk=report_id)
        if unlocked.is_appeal:
            lock_with_tables(unlocked.reporter, beside=[moderator], table_id=unlocked.table_id)
        elif unlocked.table_id:
            locked(unlocked.table_id)
        moderator, _ = lock_both(moderator, unlocked.reporter)
        check_moderator(moderator)
        report = Report.objects.for_moderator(moderator).select_for_update().filter(pk=report_id).first()
        if report is None:
            raise NotAllowed("That is for another moderator.")
        yield report


def _check_open(report: Report) -> None:
    if report.resolved_at:
        raise Refusal("This has been resolved already.")


def _check_may_decide(moderator: User, report: Report) -> None:
    _check_open(report)
    if why_not := why_not_to_decide(moderator, report):
        raise NotAllowed(why_not)


def _check_not_anothers(moderator: User, report: Report) -> None:
    if report.claimant and report.claimant != moderator:
        raise Refusal(f"{report.claimant.username} has claimed this. Take it over first, if you must.")


def _pass_to(moderator: User | None, report: Report) -> None:
    report.handler = moderator
    report.save(update_fields=["handler"])


def _record(moderator: User | None, action: Action, report: Report, reason: str, detail: str = "") -> None:
    audit.record(moderator, action, reason, detail, person=report.person, table=report.table, report=report)
