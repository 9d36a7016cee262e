"""Keeping each seat's token, prompt and clock in step with the game."""

from datetime import datetime, timedelta

from games.kit import Decision
from games.kit.events import plain_text
from portal.play.changes import Change
from portal.play.models import Seat, new_token

_FOLLOWED = ("token", "step", "prompt", "owed_since", "clocked_turn", "deadline", "time_left")
_CLOCKS_KEPT = 20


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
        _follow_turn(change, seat, decision.turn if decision else None, own_doing=seat is mover)
        if before != [getattr(seat, name) for name in _FOLLOWED]:
            seat.save()


def stop_clock(seat: Seat, now: datetime) -> None:
    if seat.deadline:
        seat.time_left = max(seat.deadline - now, timedelta())
    seat.deadline = None


def _follow_turn(change: Change, seat: Seat, turn: int | None, own_doing: bool) -> None:
    is_new = turn not in (None, seat.clocked_turn)

    if seat.owed and (turn is None or is_new):
        stop_clock(seat, change.now)
        seat.owed_since = None
        change.released.append(seat)
    if is_new:
        _switch_clock(seat, turn, None if seat.bot else change.table.move_seconds, own_doing)
    if turn is not None and not seat.owed:
        seat.owed_since = change.now
        seat.deadline = None if seat.time_left is None else change.now + seat.time_left
        change.called.append(seat)


def _switch_clock(seat: Seat, turn: int | None, full: int | None, own_doing: bool) -> None:
    """A turn that a seat goes back to by an undo, or reaches again after one, has only what it had left."""
    clocks = dict(seat.other_clocks)
    if seat.clocked_turn is not None and seat.time_left is not None:
        clocks[seat.clocked_turn] = seat.time_left.total_seconds()
    left = clocks.pop(turn, full)
    seat.other_clocks = list(clocks.items())[-_CLOCKS_KEPT:]
    seat.clocked_turn = turn
    seat.time_left = timedelta(seconds=left if own_doing else full) if full else None
