"""Ending a game early. It is kept, without a result."""

from games.kit import Event
from portal.play.changes import Cause, Change
from portal.play.models import Status
from portal.play.turns import follow_decisions


def abandon(change: Change, why: str) -> None:
    table = change.table
    table.status, table.pause, table.waits_until = Status.ABANDONED, "", None
    follow_decisions(change, [None] * len(change.seats))
    change.publish(Cause.ABANDON, [Event("abandoned", why)])
