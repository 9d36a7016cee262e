"""Giving up every seat for good, once the account has been emptied."""

import msgspec
from msgspec.structs import replace

from games.kit import Event, who
from portal.accounts.models import User
from portal.clocks import topics
from portal.clocks.absence import hand_to_bot
from portal.notices import outbox
from portal.play.abandoning import abandon
from portal.play.changes import Cause, Change, changing
from portal.play.models import IN_PLAY, Absence, Seat, seat_of
from portal.play.timekeeping import clock_of
from portal.play.timing.calendar import Calendar


def leave_games(user: User) -> None:
    user.seats.update(muted=True)
    in_play = user.seats.filter(table__status__in=IN_PLAY).order_by("table")
    for table_id in list(in_play.values_list("table", flat=True)):
        with changing(table_id) as change:
            if change.table.status in IN_PLAY and (seat := seat_of(user, change.seats)):
                _resign(change, seat)
        with changing(table_id) as change:
            _end_if_nobody_can_return(change)
    _forget_hours(user)


def _resign(change: Change, seat: Seat) -> None:
    change.actor = seat
    text = f"{who(seat.index)} deleted their account, and a bot keeps the seat."
    if seat.is_present:
        hand_to_bot(change, seat, Absence.RESIGNED, text)
        return
    seat.absence = Absence.RESIGNED
    seat.save()
    # A second line of the kind "handover" would rank them as having left later than they did.
    change.publish(Cause.HANDOVER, [Event("departed", text, {"seat": seat.index})])
    present = (each for each in change.seats if each.is_present)
    outbox.tell_seats(present, change.table, topics.handed_over, seat=seat.index)


def _end_if_nobody_can_return(change: Change) -> None:
    if change.table.status in IN_PLAY and not any(seat.user and seat.user.is_active for seat in change.seats):
        abandon(change, "The game was abandoned, since nobody is left to come back.")


def _forget_hours(user: User) -> None:
    """A seat's clock has its own copy of the time zone, the quiet hours and the vacation."""
    for seat in user.seats.filter(table__status__in=IN_PLAY).select_related("table"):
        seat.clock = msgspec.to_builtins(replace(clock_of(seat, seat.table), calendar=Calendar()))
        seat.save(update_fields=["clock"])
    user.seats.exclude(table__status__in=IN_PLAY).update(clock={})
