"""Starting and stopping a seat's clock. Nothing here saves the seat."""

from datetime import timedelta

import msgspec
from msgspec.structs import replace

from portal.play.changes import Change
from portal.play.models import Seat, Table
from portal.play.timing.calendar import QuietHours, Span
from portal.play.timing.clock import Clock

QUIET_FROM = timedelta(hours=12)
"""On shorter clocks everybody is expected at the board."""
PATIENCE = timedelta(days=14)
"""At a table without a clock: how long a turn may take before the others can call in a bot."""
MOST_MISSES = 2
"""The caretaker takes this many turns in a row. At the next miss, a bot keeps the seat."""


def clock_of(seat: Seat, table: Table) -> Clock:
    if seat.clock:
        return msgspec.convert(seat.clock, Clock)
    full = timedelta(seconds=table.move_seconds) if table.move_seconds else PATIENCE
    return Clock(full, bank=timedelta(seconds=table.bank_seconds))


def read_clock(change: Change, seat: Seat) -> Clock:
    """As it stands now, even if the sweep has not yet credited an outage."""
    clock = clock_of(seat, change.table)
    return clock.excused(change.outage).at(change.now) if clock.since else clock


def set_clock(change: Change, seat: Seat, clock: Clock) -> None:
    """It runs if the game is waiting for this seat's person, and otherwise stands."""
    table = change.table
    if seat.has_turn_at(table) and not table.practice:
        clock = clock.running(change.now, _vacation(seat))
    else:
        clock = clock.stopped(change.now)
    seat.clock = msgspec.to_builtins(clock)
    seat.deadline = clock.deadline if table.move_seconds or clock.forfeited else None
    seat.bank_from = clock.due if clock.bank else None
    seat.remind_at = clock.reminder


def keep_time(change: Change, seat: Seat) -> None:
    """Call this after anything that may start or stop the clock."""
    set_clock(change, seat, read_clock(change, seat))


def refill(change: Change, seat: Seat, bank_too: bool = False) -> None:
    clock = read_clock(change, seat).stopped(change.now)
    if bank_too:
        clock = replace(clock, bank=timedelta(seconds=change.table.bank_seconds))
    set_clock(change, seat, clock.filled(clock.turn, quiet_hours(seat, change.table)))


def time_taken(change: Change, seat: Seat) -> timedelta:
    """By the present turn, as its clock counts. Once that is empty, it is all the time since it began."""
    clock = read_clock(change, seat)
    spent = clock.full + clock.extra - clock.left
    return spent if clock.left or not seat.owed_since else change.now - seat.owed_since


def is_overdue(change: Change, seat: Seat) -> bool:
    if seat.deadline is None:
        return False
    counted_until = change.outage.start if change.outage else change.now
    return seat.deadline <= counted_until or clock_of(seat, change.table).forfeited


def is_neglected(table: Table, clock: Clock) -> bool:
    return not table.move_seconds and clock.since is not None and not clock.left


def quiet_hours(seat: Seat, table: Table) -> QuietHours | None:
    user = seat.user
    if not (user and user.time_zone and table.move_seconds) or user.quiet_from == user.quiet_until:
        return None
    is_slow = timedelta(seconds=table.move_seconds) >= QUIET_FROM
    return QuietHours(user.time_zone, user.quiet_from, user.quiet_until) if is_slow else None


def _vacation(seat: Seat) -> Span | None:
    user = seat.user
    return Span(user.away_from, user.away_until) if user and user.away_from and user.away_until else None
