"""What is attached to a report without its maker's help."""

from django.db.models import QuerySet

from portal.accounts.models import User
from portal.chat.models import Message
from portal.lobby.models import Invitation
from portal.moderation.models import Exhibit, Report
from portal.moderation.reports.subjects import Subject
from portal.play.models import Table

AROUND_A_MESSAGE = 10
LATEST_MESSAGES = 20
_LATEST_GREETINGS = 3


def note_table(report: Report, table: Table) -> None:
    """With the table locked."""
    report.version, report.status, report.stage = table.version, table.status, table.stage
    report.awaited = [
        [seat.index, seat.owed_since.isoformat()] for seat in table.seats.all() if seat.owed_since
    ]


def attach(report: Report, subject: Subject) -> None:
    """Whatever the report does not hold yet."""
    held = set(report.exhibits.values_list("message", "text"))
    greetings = [
        Exhibit(report=report, author_id=invitation.inviter_id, text=invitation.greeting)
        for invitation in greetings_to(report.reporter, subject)
    ]
    chat = [
        Exhibit(
            report=report,
            author_id=message.author_id,
            message=message,
            text=message.text,
            at=message.at,
            is_reported=message == subject.message,
        )
        for message in _chat(report.reporter, subject)
    ]
    distinct = {(each.message_id, each.text): each for each in greetings + chat}
    Exhibit.objects.bulk_create(each for key, each in distinct.items() if key not in held)


def reads_chat(reporter: User, subject: Subject) -> bool:
    return subject.table is not None and subject.table.seats.filter(user=reporter).exists()


def greetings_to(reporter: User, subject: Subject) -> QuerySet[Invitation]:
    """Those of the person reported, or that of the table if it is reported as a whole."""
    invitations = Invitation.objects.filter(guest=reporter).exclude(greeting="")
    if subject.table:
        invitations = invitations.filter(table=subject.table)
    if subject.person:
        invitations = invitations.filter(inviter=subject.person)
    return invitations.reverse()[:_LATEST_GREETINGS]


def _chat(reporter: User, subject: Subject) -> list[Message]:
    """With the messages of those whom the reporter has blocked, since blocking often comes first."""
    if not reads_chat(reporter, subject):
        return [subject.message] if subject.message else []
    chat = Message.objects.filter(table=subject.table)
    if subject.message is None:
        return list(chat.reverse()[:LATEST_MESSAGES])[::-1]
    before = list(chat.filter(pk__lt=subject.message.pk).reverse()[:AROUND_A_MESSAGE])[::-1]
    return [*before, subject.message, *chat.filter(pk__gt=subject.message.pk)[:AROUND_A_MESSAGE]]
