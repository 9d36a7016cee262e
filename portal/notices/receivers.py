"""What is said, and to whom, when a table changes."""

from datetime import timedelta

from django.db.models import Q
from django.dispatch import receiver
from django.template.loader import render_to_string

from portal.accounts.models import User
from portal.notices import outbox
from portal.notices.models import Notice
from portal.notices.table_topics import ended, paused
from portal.notices.turn_topics import caretaker_moved, reminder, started, your_turn
from portal.play.changes import Cause, Change, table_changed
from portal.play.models import Seat, Status
from portal.site.address import absolute_url

# Whoever gave themselves the next turn is probably still at the board. If they take it, no mail goes.
_WHILE_AT_THE_BOARD = timedelta(minutes=5)


@receiver(table_changed)
def announce(change: Change, **_: object) -> None:
    table = change.table
    if table.practice:
        return
    outbox.cancel(change.released, table, your_turn, reminder)
    present = [seat for seat in change.seats if seat.is_present]
    if change.cause is Cause.START:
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


@receiver(table_changed)
def report_fault(change: Change, **_: object) -> None:
    """The report names no move and no error: a moderator may be playing at the table."""
    if change.cause is not Cause.FAULT:
        return
    context = {"table": change.table, "url": absolute_url(change.table.get_absolute_url())}
    body = render_to_string("notices/fault.txt", context)
    for moderator in User.objects.filter(Q(is_moderator=True) | Q(is_superuser=True)):
        outbox.write_to(moderator, f"[Turnpost] A fault has paused {change.table}", body)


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
    undos = change.table.log.filter(version__gt=seat.moved_at_version, kind="undone", at__gt=lately)
    sent = change.table.notices.filter(user=seat.user, state=Notice.State.SENT, due_at__gt=lately)
    return undos.exists() and sent.exists()
