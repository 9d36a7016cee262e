"""When the rules themselves fail: roll back, pause the table and report it. A game is never deleted."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from games.kit import Event, IllegalMove
from portal.play import pauses
from portal.play.changes import Cause, changing
from portal.play.models import Fault, Pause, Status
from portal.play.refusals import TableBroken

logger = logging.getLogger(__name__)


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
        raise TableBroken(pauses.BY_A_FAULT) from fault


def _pause(table_id: int, doing: str, trace: str) -> None:
    with changing(table_id) as change:
        if change.table.status != Status.RUNNING:
            return
        pauses.pause(change, Pause.FAULT)
        Fault.objects.create(table=change.table, version=change.table.version, doing=doing, traceback=trace)
        change.publish(Cause.FAULT, [Event("paused", "A fault in the rules paused the table.")])
