"""Keeping each seat's token, prompt and clock in step with the game."""

from games.kit import Decision
from games.kit.events import plain_text
from portal.play.changes import Change
from portal.play.models import Seat, new_token
from portal.play.timekeeping import clock_of, keep_time, quiet_hours, read_clock, set_clock
from portal.site import rows

_FOLLOWED = ("token", "step", "prompt", "owed_since", "clock")


def follow_decisions(change: Change, decisions: list[Decision | None], mover: Seat | None = None) -> None:
    """`mover` is the seat that moved or undid. Any other keeps its token until it is asked anew."""
    names = [seat.name for seat in change.seats]
    for seat, decision in zip(change.seats, decisions, strict=True):
        before = [getattr(seat, name) for name in _FOLLOWED]
        step = decision.step if decision else None
        if seat is mover or step != seat.step:
            seat.token = new_token()
        seat.step = step
        seat.prompt = plain_text(decision.prompt, names) if decision else ""
        _follow_turn(change, seat, decision.turn if decision else None)
        if before != [getattr(seat, name) for name in _FOLLOWED]:
            rows.update(seat)


def _follow_turn(change: Change, seat: Seat, turn: int | None) -> None:
    if seat.owed and turn != clock_of(seat, change.table).turn:
        seat.owed_since = None
        keep_time(change, seat)
        change.released.append(seat)
    if turn is None or seat.owed:
        return

    clock = read_clock(change, seat)
    if turn != clock.turn:
        clock = clock.turned_to(turn, quiet_hours(seat, change.table))
    seat.owed_since = change.now
    set_clock(change, seat, clock)
    change.called.append(seat)
