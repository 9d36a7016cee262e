"""Stopping all the clocks of a table, and starting them again. The caller publishes the change."""

from datetime import datetime, timedelta

from portal.play.changes import Change
from portal.play.models import Pause, Status, Table
from portal.play.timekeeping import keep_time

KEPT_DESERTED = timedelta(days=30)

BY_A_FAULT = (
    "Turnpost met a fault in this game's rules and has paused the table. "
    "The game is safe, the clocks are stopped and the moderators have been told."
)
_REASONS = {
    Pause.FAULT: BY_A_FAULT,
    Pause.AGREED: "The players have agreed on a pause, and the clocks are stopped.",
    Pause.DESERTED: "All the players have left, so the game has stopped until one of them comes back.",
    Pause.MODERATOR: "A moderator has paused the table, and the clocks are stopped.",
}


def why_paused(table: Table) -> str:
    return _REASONS[Pause(table.pause)] if table.status == Status.PAUSED else ""


def pause(change: Change, reason: Pause, until: datetime | None = None) -> None:
    table = change.table
    table.status, table.pause, table.waits_until = Status.PAUSED, reason, until
    change.released += [seat for seat in change.seats if seat.owed]
    for seat in change.released:
        keep_time(change, seat)
        seat.save()


def resume(change: Change) -> None:
    """Every clock goes on with the time that it had."""
    table = change.table
    table.status, table.pause, table.waits_until = Status.RUNNING, "", None
    if stop_if_deserted(change):
        return
    change.called += [seat for seat in change.seats if seat.owed and seat not in change.called]
    for seat in change.called:
        keep_time(change, seat)
        seat.save()


def stop_if_deserted(change: Change) -> bool:
    """A fault or a moderator's pause comes first: nobody's coming back could end it."""
    if change.table.pause in (Pause.FAULT, Pause.MODERATOR) or any(seat.is_present for seat in change.seats):
        return False
    pause(change, Pause.DESERTED, change.now + KEPT_DESERTED)
    return True
