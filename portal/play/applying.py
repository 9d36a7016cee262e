"""Checking, playing and storing one move, at a table that is locked."""

from datetime import timedelta

from games.kit import Decision, Event, who
from portal.play import frames, positions
from portal.play.changes import Cause, Change, TakenTurn
from portal.play.faults import rules_at_work
from portal.play.models import Move, Seat, Source, Table
from portal.play.refusals import StaleToken
from portal.play.timekeeping import clock_of, is_overdue, time_taken
from portal.play.tokens import check_present, check_token
from portal.play.turns import follow_decisions
from portal.site import rows

_AT_ONCE = timedelta(seconds=1)


def apply_move(change: Change, seat: Seat, token: str, text: str, source: Source) -> Move:
    """The change is spent afterwards: another move needs the table `locked` anew."""
    table = change.table
    check_token(table, seat, token)
    _check_source(change, seat, source)
    positions.adopt_fixes(table)

    match = positions.load(table)
    with rules_at_work():
        turn = match.turn_owed(seat.index)
    with rules_at_work(may_refuse=True):
        played = match.play(seat.index, text)
    before, depth = bytes(table.snapshot), table.frame_depth
    decisions = positions.store(table, match)
    frame = frames.pack(bytes(table.snapshot), before, depth)
    table.frame_depth = frame.next_depth

    preface = _credit_mover(change, seat, turn, source)
    move = Move(
        table=table,
        version=table.version + 1,
        seat=seat.index,
        text=played.move,
        source=source,
        token=token,
        turn=turn,
        revealed=played.revealed,
        independent=_simultaneous_step_goes_on(change, decisions),
        made_at=change.now,
        frame=frame.packed,
        frame_depth=frame.depth,
    )
    rows.insert([move])
    took = time_taken(change, seat)
    is_own_time = source is not Source.BOT and not clock_of(seat, table).forfeited
    is_missed = change.timed_out is seat
    was_awaited = is_missed or source is not Source.ORDER or took >= _AT_ONCE
    follow_decisions(change, decisions, mover=seat)
    if seat in change.released and is_own_time and was_awaited and turn is not None:
        change.taken = TakenTurn(seat, turn, None if is_missed else took)
    change.publish(Cause.MOVE, [*preface, *played.events])
    if table.version % positions.CHECKPOINT_EVERY == 0:
        positions.keep_checkpoint(table)
    return move


def caretaker_has_begun(table: Table, seat: Seat) -> bool:
    turn = clock_of(seat, table).turn
    return table.moves.filter(seat=seat.index, turn=turn, source=Source.CARETAKER, undone=False).exists()


def _check_source(change: Change, seat: Seat, source: Source) -> None:
    """The caretaker thinks without the lock, and meanwhile the deadline may have been put off."""
    if source is Source.CARETAKER and not is_overdue(change, seat):
        raise StaleToken("The turn is not overdue.")
    if source is not Source.BOT:
        check_present(seat)


def _credit_mover(change: Change, seat: Seat, turn: int | None, source: Source) -> list[Event]:
    """Gives what the log must say before the move's own lines."""
    if source is Source.CARETAKER:
        if clock_of(seat, change.table).forfeited:
            return []
        change.timed_out = seat
        if caretaker_has_begun(change.table, seat):
            return []
        seat.misses += 1
        text = f"{who(seat.index)} ran out of time, so the caretaker took the turn."
        return [Event("caretaker", text, {"seat": seat.index})]
    if source is Source.ORDER:
        may_be_missed = seat.misses and turn is not None and not clock_of(seat, change.table).forfeited
        if may_be_missed and caretaker_has_begun(change.table, seat):
            change.timed_out = seat
        return []
    change.actor = seat
    if source is not Source.BOT:
        seat.moved_at_version = change.table.version + 1
        seat.misses = seat.misses if turn is None else 0
    return []


def _simultaneous_step_goes_on(change: Change, decisions: list[Decision | None]) -> bool:
    """The seats are as they were before the move, and `decisions` as they are after it."""
    begun = {clock_of(seat, change.table).turn for seat in change.seats if seat.owed}
    return any(decision and decision.together and decision.turn in begun for decision in decisions)
