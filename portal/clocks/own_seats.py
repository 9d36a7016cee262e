"""Who may have a say about a game in play."""

from portal.accounts.models import User
from portal.play.changes import Change
from portal.play.models import IN_PLAY, Seat, seat_of
from portal.play.refusals import NotRunning
from portal.play.tokens import check_present
from portal.site.refusals import NotAllowed


def own_seat(change: Change, user: User) -> Seat:
    seat = seat_of(user, change.seats)
    if seat is None:
        raise NotAllowed("You have no seat at this table.")
    if change.table.status not in IN_PLAY:
        raise NotRunning("That game is not in play.")
    return seat


def present_seat(change: Change, user: User) -> Seat:
    seat = own_seat(change, user)
    check_present(seat)
    return seat
