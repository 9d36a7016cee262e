"""What is said, and to whom, when a table changes."""

from datetime import timedelta

from django.db.models import Q
from django.dispatch import receiver
from django.template.loader import render_to_string

from portal.accounts.models import User
from portal.notices import outbox
from portal.notices.models import Notice
from portal.play.changes import Cause, Change, table_changed
from portal.play.models import Seat
from portal.site.address import absolute_url

# Whoever gave themselves the next turn is probably still at the board. If they take it, no mail goes.
_WHILE_AT_THE_BOARD = timedelta(minutes=5)


@receiver(table_changed)
def mail_turns(change: Change, **_: object) -> None:
    if change.table.practice:
        return
    outbox.cancel_turns([seat for seat in change.released if seat.user_id])
    for seat in change.called:
        if seat.user_id:
            can_wait = seat is change.actor or _told_before_an_undo(change, seat)
            outbox.post_turn(seat, change.now, _delay(change, seat) if can_wait else timedelta())


@receiver(table_changed)
def report_fault(change: Change, **_: object) -> None:
    """The report names no move and no error: a moderator may be playing at the table."""
    if change.cause is not Cause.FAULT:
        return
    context = {"table": change.table, "url": absolute_url(change.table.get_absolute_url())}
    body = render_to_string("notices/fault.txt", context)
    for moderator in User.objects.filter(Q(is_moderator=True) | Q(is_superuser=True)):
        outbox.write_to(moderator, f"[Turnpost] A fault has paused {change.table}", body)


def _delay(change: Change, seat: Seat) -> timedelta:
    """On a short clock, the mail must still come in time to be of use."""
    return (
        min(_WHILE_AT_THE_BOARD, (seat.deadline - change.now) / 4) if seat.deadline else _WHILE_AT_THE_BOARD
    )


def _told_before_an_undo(change: Change, seat: Seat) -> bool:
    """Someone who keeps changing their mind must not send the next player a mail each time."""
    lately = change.now - _WHILE_AT_THE_BOARD
    undos = change.table.log.filter(version__gt=seat.moved_at_version, kind="undone", at__gt=lately)
    return undos.exists() and seat.notices.filter(state=Notice.State.SENT, due_at__gt=lately).exists()
