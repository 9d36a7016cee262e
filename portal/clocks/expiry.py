"""A table that has waited long enough: for players, for anyone to come back, or out a pause."""

from games.kit import Event
from portal.play import pauses
from portal.play.abandoning import abandon
from portal.play.changes import Cause, changing
from portal.play.models import Pause, Status


def end_wait(table_id: int) -> None:
    with changing(table_id) as change:
        table = change.table
        if table.waits_until is None or table.waits_until > change.now or change.outage:
            return
        if table.status == Status.OPEN:
            abandon(change, "This table expired, since its seats did not fill.")
        elif table.pause == Pause.DESERTED:
            abandon(change, "The game was abandoned, since nobody came back.")
        else:
            pauses.resume(change)
            change.publish(Cause.RESUME, [Event("resumed", "The pause ended.")])
