"""Keeping each seat's token, prompt and clock in step with the game."""

from datetime import datetime, timedelta

from games.kit import Decision
from portal.play.changes import Change
from portal.play.models import Seat, new_token

_FOLLOWED = ("token", "step", "prompt", "owed_since", "clocked_turn", "deadline", "time_left")


def follow_decisions(change: Change, decisions: list[Decision | None], mover: Seat | None = None) -> None:
    """`mover` is the seat that moved or undid. Any other keeps its token until it is asked anew."""
    for seat, decision in zip(change.seats, decisions, strict=True):
        before = [getattr(seat, name) for name in _FOLLOWED]
        step = decision.step if decision else None
        if seat is mover or step != seat.step:
            seat.token = new_token()
        seat.step = step
        seat.prompt = decision.prompt if decision else ""
        _follow_turn(change, seat, decision.turn if decision else None, own_doing=seat is mover)
        if before != [getattr(seat, name) for name in _FOLLOWED]:
            seat.save()


def stop_clock(seat: Seat, now: datetime) -> None:
    if seat.deadline:
        seat.time_left = max(seat.deadline - now, timedelta())
    seat.deadline = None


def _follow_turn(change: Change, seat: Seat, turn: int | None, own_doing: bool) -> None:
    # Turns that a seat undoes and reaches again have had their time already.
    revisited = own_doing and turn is not None and turn < (seat.clocked_turn or 0)
    is_new = turn not in (None, seat.clocked_turn) and not revisited

    if seat.owed and (turn is None or is_new):
        stop_clock(seat, change.now)
        seat.owed_since = None
        change.released.append(seat)
    if is_new:
        seconds = change.table.move_seconds
        seat.clocked_turn = turn
        seat.time_left = timedelta(seconds=seconds) if seconds and not seat.bot else None
    if turn is not None and not seat.owed:
        seat.owed_since = change.now
        seat.deadline = None if seat.time_left is None else change.now + seat.time_left
        change.called.append(seat)
