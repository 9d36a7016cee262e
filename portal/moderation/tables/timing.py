"""A moderator's say over a table's clocks."""

from datetime import timedelta

from msgspec.structs import replace

from games.kit import Event, who
from portal.accounts.models import User
from portal.clocks.caretaker import take_overdue_turn
from portal.moderation.models import Action
from portal.moderation.tables.rulings import announce, ruling
from portal.play import pauses
from portal.play.changes import Cause, Change
from portal.play.models import Pause, Seat, Status, Table
from portal.play.refusals import NotRunning
from portal.play.timekeeping import read_clock, set_clock
from portal.site.durations import span
from portal.site.refusals import BadInput, Refusal

LONGEST_EXTENSION = timedelta(days=7)
LONGEST_PAUSE = timedelta(days=30)


def can_pause(table: Table) -> bool:
    return table.status == Status.RUNNING or table.pause == Pause.AGREED


def can_resume(table: Table) -> bool:
    return table.pause in (Pause.MODERATOR, Pause.AGREED)


def pause(moderator: User, table_id: int, reason: str) -> None:
    """It ends by itself at last, since the site may be left with no moderator who can end it."""
    with ruling(moderator, table_id, Action.PAUSE, reason) as act:
        if not can_pause(act.change.table):
            raise NotRunning("That game is not running.")
        pauses.pause(act.change, Pause.MODERATOR, act.change.now + LONGEST_PAUSE)
        act.change.publish(Cause.PAUSE, [Event("paused", "A moderator paused the table.")])


def resume(moderator: User, table_id: int, reason: str) -> None:
    with ruling(moderator, table_id, Action.RESUME, reason) as act:
        if not can_resume(act.change.table):
            raise NotRunning("There is no pause to end.")
        pauses.resume(act.change)
        act.change.publish(Cause.RESUME, [Event("resumed", "A moderator ended the pause.")])


def extend(moderator: User, table_id: int, seen: int, seat_index: int, seconds: int, reason: str) -> None:
    """For this turn only. `seen` is the version that the moderator was looking at."""
    extra = timedelta(seconds=seconds)
    if not timedelta() < extra <= LONGEST_EXTENSION:
        raise BadInput(f"A deadline can be put off by up to {LONGEST_EXTENSION.days} days at a time.")
    with ruling(moderator, table_id, Action.EXTEND, reason) as act:
        change = act.change
        seat = _awaited(change, seen, seat_index)
        if not change.table.move_seconds:
            raise Refusal("This table has no clock.")
        set_clock(change, seat, read_clock(change, seat).extended(extra))
        seat.save()
        act.person, act.detail = seat.user, f"By {span(seconds)}."
        announce(
            change, "extended", f"A moderator gave {who(seat.index)} {span(seconds)} more for this turn."
        )


def call_caretaker(moderator: User, table_id: int, seen: int, seat_index: int, reason: str) -> None:
    """The turn is not counted as missed. If this is cut short, the sweep finishes it."""
    with ruling(moderator, table_id, Action.CARETAKER, reason) as act:
        change = act.change
        seat = _awaited(change, seen, seat_index)
        if change.table.status != Status.RUNNING:
            raise NotRunning("That game is not running.")
        set_clock(change, seat, replace(read_clock(change, seat), forfeited=True))
        seat.save()
        act.person = seat.user
        announce(change, "forfeited", f"A moderator had the caretaker take this turn for {who(seat.index)}.")
    take_overdue_turn(table_id, seat_index)


def awaited_people(table: Table, seats: list[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat.owed and seat.is_present and not table.practice]


def _awaited(change: Change, seen: int, seat_index: int) -> Seat:
    if change.table.version != seen:
        raise Refusal("The table has changed since you opened this page. Check it, and send this again.")
    seat = next(
        (each for each in awaited_people(change.table, change.seats) if each.index == seat_index), None
    )
    if seat is None:
        raise Refusal("The game is not waiting for that player.")
    return seat
