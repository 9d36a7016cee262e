"""Making a report or an appeal."""

from django.db.models import Max
from django.utils import timezone

from portal.accounts.locks import lock_accounts
from portal.accounts.models import User
from portal.accounts.restraints import check_not_barred
from portal.moderation.models import Ground, Report, Sanction
from portal.moderation.reports import evidence, letters
from portal.moderation.reports.subjects import Subject, can_see
from portal.play.changes import locked
from portal.site.limits import Limit
from portal.site.locks import lock_until_commit
from portal.site.refusals import BadInput, NotAllowed, Refusal
from portal.site.transactions import writing
from portal.site.user_text import tidy

LONGEST_TEXT = 2000
LONGEST_WITH_ADDITIONS = 10_000


def file(reporter: User, subject: Subject, ground: Ground, text: str) -> tuple[Report, bool]:
    """Gives the report, and whether it is new. Repeating an open one adds to it."""
    text = tidy(text, LONGEST_TEXT, "A report")
    if not (text or subject.message):
        raise BadInput("Say what happened first.")
    if subject.person == reporter:
        raise BadInput("You cannot report yourself.")
    with writing():
        table = locked(subject.table.pk).table if subject.table else None
        lock_accounts(reporter, subject.person or reporter)
        check_not_barred(reporter)
        if ground is Ground.APPEAL or not can_see(reporter, subject):
            raise NotAllowed("You cannot report that.")
        report = Report(
            reporter=reporter,
            ground=ground,
            text=text,
            person=subject.person,
            table=table,
            message=subject.message,
        )
        if earlier := _repeated(report):
            _add_to(earlier, subject, text)
            return earlier, False
        Limit.REPORTS.spend(reporter.pk)
        _enter(report, subject)
        return report, True


def appeal(person: User, sanction: Sanction, text: str) -> Report:
    """Once for each sanction. Sending the same words twice is sending them once."""
    text = tidy(text, LONGEST_TEXT, "An appeal")
    if not text:
        raise BadInput("Say why the decision should be changed.")
    message = sanction.message
    with writing():
        table = locked(message.table_id).table if message else None
        person.lock()
        sanction.refresh_from_db(fields=["lifted_at"])
        if sanction.person_id != person.pk:
            raise NotAllowed("You can appeal only against a decision about yourself.")
        if earlier := sanction.appeals.first():
            if earlier.text != text:
                raise Refusal("You have appealed against this already, and can do so only once.")
            return earlier
        if sanction.lifted_at:
            raise Refusal("This has been lifted, so there is nothing to appeal against.")
        report = Report(
            reporter=person, ground=Ground.APPEAL, text=text, person=person, table=table, appealed=sanction
        )
        _enter(report, Subject(person, table, message))
        return report


def _repeated(report: Report) -> Report | None:
    alike = Report.objects.open().filter(
        reporter=report.reporter,
        ground=report.ground,
        person=report.person,
        table=report.table,
        message=report.message,
    )
    return alike.select_for_update().first()


def _add_to(report: Report, subject: Subject, text: str) -> None:
    if not text or f"\n\n{text}\n\n" in f"\n\n{report.text}\n\n":
        return
    report.text = tidy(
        f"{report.text}\n\n{text}", LONGEST_WITH_ADDITIONS, "With all you have added, a report"
    )
    Limit.REPORTS.spend(report.reporter_id)
    report.save(update_fields=["text"])
    evidence.attach(report, subject)


def _enter(report: Report, subject: Subject) -> None:
    report.pk = _next_id()
    if report.table:
        evidence.note_table(report, report.table)
    report.save(force_insert=True)
    evidence.attach(report, subject)
    letters.call_moderators(report)


def _next_id() -> int:
    """The time, since a gap in 1, 2, 4 would show a moderator that there is a report about them."""
    lock_until_commit("report ids")
    last: int = Report.objects.aggregate(last=Max("pk", default=0))["last"]
    return max(last + 1, int(timezone.now().timestamp() * 1_000_000))
