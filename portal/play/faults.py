"""When the rules themselves fail: roll back, pause the table and report it. A game is never deleted."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from games.kit import Event, IllegalMove
from portal.play.changes import Cause, changing
from portal.play.models import Fault, Status, new_token
from portal.play.refusals import NotRunning, TableBroken
from portal.play.turns import stop_clock

logger = logging.getLogger(__name__)

PAUSED = (
    "Turnpost met a fault in this game's rules and has paused the table. "
    "The game is safe, the clocks are stopped and the moderators have been told."
)


class RulesFault(Exception):
    pass


@contextmanager
def rules_at_work(may_refuse: bool = False) -> Iterator[None]:
    """Marks a game's own code, so that its failures are told apart from the database's.

    IllegalMove is an answer only where a move is being played. Anywhere else it is a fault too.
    """
    try:
        yield
    except Exception as error:
        if may_refuse and isinstance(error, IllegalMove):
            raise
        raise RulesFault from error


@contextmanager
def pausing_on_fault(table_id: int, doing: str) -> Iterator[None]:
    """Goes outside the transaction, which a fault rolls back."""
    try:
        yield
    except RulesFault as fault:
        logger.error("The rules failed at table %s.", table_id, exc_info=fault.__cause__)
        _pause(table_id, doing, "".join(traceback.format_exception(fault.__cause__)))
        raise TableBroken(PAUSED) from fault


def resume(table_id: int) -> None:
    """Play goes on from the last good move. Whoever is to move gets a full clock."""
    with changing(table_id) as change:
        if change.table.status != Status.PAUSED:
            raise NotRunning(f"Table {table_id} is not paused.")
        change.table.status = Status.RUNNING
        for seat in change.seats:
            seat.token = new_token()
            if seat.owed:
                seat.deadline = None if seat.bot else change.table.deadline_from(change.now)
                change.called.append(seat)
            seat.save()
        change.publish(Cause.RESUME, [Event("resumed", "Play resumed.")])


def _pause(table_id: int, doing: str, trace: str) -> None:
    with changing(table_id) as change:
        if change.table.status != Status.RUNNING:
            return
        change.table.status = Status.PAUSED
        for seat in change.seats:
            if seat.owed:
                stop_clock(seat, change.now)
                seat.save()
                change.released.append(seat)
        Fault.objects.create(table=change.table, version=change.table.version, doing=doing, traceback=trace)
        change.publish(Cause.FAULT, [Event("paused", "A fault in the rules paused the table.")])
