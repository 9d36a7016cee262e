"""Ending a game against bots early. It is kept, without a result."""

from games.kit import Event, who
from portal.accounts.models import User
from portal.play.changes import Cause, changing
from portal.play.models import Seat, Status, seat_of
from portal.play.refusals import NotRunning
from portal.play.turns import follow_decisions
from portal.site.refusals import NotAllowed

IN_PLAY = (Status.RUNNING, Status.PAUSED)


def plays_alone(seat: Seat | None, seats: list[Seat]) -> bool:
    return [each for each in seats if not each.bot] == [seat]


def abandon(table_id: int, user: User) -> None:
    with changing(table_id) as change:
        seat = seat_of(user, change.seats)
        if seat is None or not plays_alone(seat, change.seats):
            raise NotAllowed("Only a game between you and bots can be ended early.")
        if change.table.status not in IN_PLAY:
            raise NotRunning("That game is not in play.")
        change.table.status = Status.ABANDONED
        follow_decisions(change, [None] * len(change.seats))
        change.publish(Cause.ABANDON, [Event("abandoned", f"{who(seat.index)} ended the game early.")])
