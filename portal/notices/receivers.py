"""What is said, and to whom, when a table changes."""

from datetime import timedelta

from django.db.models import DateTimeField, QuerySet
from django.dispatch import receiver

from portal.notices import outbox
from portal.notices.models import Notice
from portal.notices.table_topics import ended, paused, ruled
from portal.notices.topics import ANSWER
from portal.notices.turn_topics import caretaker_moved, reminder, started, your_turn
from portal.play.changes import Cause, Change, table_changed
from portal.play.models import LogLine, Seat, Status
from portal.site.statements import Blank, Statement

# Whoever gave themselves the next turn is probably still at the board. If they take it, no mail goes.
_WHILE_AT_THE_BOARD = timedelta(minutes=5)


@receiver(table_changed)
def announce(change: Change, **_: object) -> None:
    table = change.table
    if table.practice:
        return
    outbox.cancel(change.released, table, your_turn, reminder)
    present = [seat for seat in change.seats if seat.is_present]
    if change.cause is Cause.REWIND:
        outbox.cancel(change.seats, table, your_turn, reminder, started, caretaker_moved, ANSWER)
    if change.ruling:
        if change.ruling.is_news:
            _announce_ruling(change)
    elif change.cause is Cause.START:
        outbox.tell_seats(present, table, started)
    elif table.status == Status.FINISHED:
        outbox.tell_seats(change.seats, table, ended)
    elif change.cause is Cause.ABANDON:
        outbox.tell_seats((seat for seat in change.seats if seat is not change.actor), table, ended)
    elif change.cause in (Cause.PAUSE, Cause.FAULT):
        others = (seat for seat in present if seat is not change.actor)
        outbox.tell_seats(others, table, paused, pause=table.pause)
    else:
        told = _announce_caretaker(change)
        for seat in change.called:
            # An overdue turn that comes back after an interruption is the caretaker's.
            if seat.is_present and seat is not told and not (seat.deadline and seat.deadline <= change.now):
                outbox.tell_seats([seat], table, your_turn, _delay(change, seat))


def _announce_ruling(change: Change) -> None:
    """One notice says what was done and why, in place of any that the change would otherwise send."""
    for seat in change.seats:
        calls = seat in change.called and seat.is_present
        if seat is not change.actor:
            outbox.tell_seats([seat], change.table, ruled, version=change.table.version, calls=calls)
        elif calls:
            outbox.tell_seats([seat], change.table, your_turn, _delay(change, seat))


def _announce_caretaker(change: Change) -> Seat | None:
    """Once it has finished, so that the mail can say all that it did. Gives the seat that is told."""
    seat = change.timed_out
    if seat is None or seat not in change.released:
        return None
    outbox.cancel([seat], change.table, caretaker_moved)
    outbox.tell_seats([seat], change.table, caretaker_moved, version=change.table.version)
    return seat


def _delay(change: Change, seat: Seat) -> timedelta:
    """On a short clock, the mail must still come in time to be of use."""
    if not (seat is change.actor or _told_before_an_undo(change, seat)):
        return timedelta()
    return min(_WHILE_AT_THE_BOARD, (seat.move_by - change.now) / 4) if seat.move_by else _WHILE_AT_THE_BOARD


def _told_before_an_undo(change: Change, seat: Seat) -> bool:
    """Someone who keeps changing their mind must not send the next player a mail each time."""
    lately = change.now - _WHILE_AT_THE_BOARD
    if not _undos(table=change.table.pk, after=seat.moved_at_version, since=lately):
        return False
    return change.table.notices.filter(user=seat.user, state=Notice.State.SENT, due_at__gt=lately).exists()


@Statement
def _undos() -> QuerySet[LogLine, int]:
    lines = LogLine.objects.filter(table=Blank("table"), version__gt=Blank("after"), kind="undone")
    return lines.filter(at__gt=Blank("since", DateTimeField())).values_list("pk", flat=True)[:1]
