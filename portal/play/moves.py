"""The one way in. Every move, whoever sends it, goes through `submit`."""

import logging
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.kit import Decision, Event, IllegalMove, who
from games.kit.dice import secret_seed
from games.kit.match import Match
from portal.play import frames, positions
from portal.play.changes import Cause, Change, TakenTurn, locked, writing
from portal.play.faults import RulesFault, pausing_on_fault, rules_at_work
from portal.play.models import Absence, Move, Seat, Source, Status, Table, tell_apart
from portal.play.pauses import why_paused
from portal.play.refusals import (
    AlreadyPlayed,
    NotRunning,
    RefusedMove,
    SeatHandedOver,
    StaleToken,
    TableBroken,
)
from portal.play.sights import Sitting
from portal.play.timekeeping import clock_of, is_overdue, time_taken
from portal.play.turns import follow_decisions
from portal.site import rows

logger = logging.getLogger(__name__)

_TOKEN = re.compile(r"[0-9a-f]{32}")
_NOT_RUNNING = {
    Status.OPEN: "The game has not started yet.",
    Status.FINISHED: "The game is over.",
    Status.ABANDONED: "The game was ended before its final score.",
}


class Submitted(NamedTuple):
    moves: list[str]
    """Those that were played, in canonical form."""
    sitting: Sitting


def start(change: Change) -> None:
    """Begins the game at a table whose seats are all taken."""
    table, game = change.table, change.table.game
    table.seed, table.revision = secret_seed(), game.revision
    _begin(change, lambda: Match.start(game, table.players, table.options, table.seed, table.revision))


def start_from(change: Change, snapshot: bytes, revision: int, opening: Event) -> None:
    """Begins in the middle of another game. The snapshot holds its own dice, so the seed is never used."""
    table = change.table
    table.seed, table.revision, table.replay_from = secret_seed(), revision, table.version + 1
    _begin(change, lambda: (Match.load(table.game, snapshot), [opening]))


def _begin(change: Change, set_up: Callable[[], tuple[Match, list[Event]]]) -> None:
    table = change.table
    table.status, table.waits_until, table.fixes = Status.RUNNING, None, table.game.fixes
    table.started_at = change.now
    try:
        with rules_at_work():
            match, events = set_up()
        decisions = positions.store(table, match)
    except RulesFault as fault:
        logger.error("The rules could not set up table %s.", table.pk, exc_info=fault.__cause__)
        raise TableBroken("The game could not start because of a fault in its rules.") from fault
    follow_decisions(change, decisions)
    change.publish(Cause.START, events)
    positions.keep_checkpoint(table)


def submit(table_id: int, seat_index: int, token: str, text: str, source: Source) -> Sitting:
    """Gives the table as the move left it, or raises IllegalMove or a Refusal and stores nothing of it."""
    return submit_together(table_id, seat_index, token, [text], source).sitting


def submit_together(
    table_id: int, seat_index: int, token: str, texts: Sequence[str], source: Source
) -> Submitted:
    """Plays all the moves or none, up to the first that reveals something or ends the turn.

    No later one is even tried, or its refusal would take back a card that has been seen.
    """
    played: list[str] = []
    with pausing_on_fault(table_id, f"Seat {seat_index} sent {' / '.join(texts)!a}"), writing():
        for place, text in enumerate(texts):
            change = locked(table_id)
            seat = change.seats[seat_index]
            try:
                move = _play(change, seat, token, text, source)
            except IllegalMove as refusal:
                raise RefusedMove(refusal, place) from refusal
            played.append(move.text)
            if move.revealed or seat in change.released or change.table.status != Status.RUNNING:
                break
            token = seat.token
    return Submitted(played, Sitting(change.table, tell_apart(change.seats), seat))


def _play(change: Change, seat: Seat, token: str, text: str, source: Source) -> Move:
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
    follow_decisions(change, decisions, mover=seat)
    if seat in change.released and is_own_time and turn is not None:
        change.taken = TakenTurn(seat, turn, None if source is Source.CARETAKER else took)
    change.publish(Cause.MOVE, [*preface, *played.events])
    if table.version % positions.CHECKPOINT_EVERY == 0:
        positions.keep_checkpoint(table)
    return move


def check_token(table: Table, seat: Seat, token: str) -> None:
    if token == seat.token and table.status == Status.RUNNING:
        return
    standing = table.moves.filter(undone=False)
    if _TOKEN.fullmatch(token) and (spent := standing.filter(seat=seat.index, token=token).first()):
        if spent.source == Source.CARETAKER:
            raise StaleToken("Your time ran out, and the caretaker made that move for you.")
        if spent.source == Source.BOT:
            raise StaleToken("The bot that keeps your seat has made that move.")
        raise AlreadyPlayed(f"You have already played from that position: “{spent.text}”.")
    if table.status != Status.RUNNING:
        raise NotRunning(why_paused(table) or _NOT_RUNNING[Status(table.status)])
    if table.rewound_at and not standing.filter(version__gt=table.rewound_at).exists():
        raise StaleToken("The game has been rewound since you saw that position, so nothing was played.")
    raise StaleToken("The game has moved on since you saw that position, so nothing was played.")


def check_present(seat: Seat) -> None:
    if seat.absence == Absence.REMOVED:
        raise SeatHandedOver("A moderator has given your seat to a bot.")
    if seat.absence:
        raise SeatHandedOver("A bot keeps your seat. Come back to it first.")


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
    change.actor = seat
    if source is not Source.BOT:
        seat.moved_at_version = change.table.version + 1
        seat.misses = seat.misses if turn is None else 0
    return []


def _simultaneous_step_goes_on(change: Change, decisions: list[Decision | None]) -> bool:
    """The seats are as they were before the move, and `decisions` as they are after it."""
    begun = {clock_of(seat, change.table).turn for seat in change.seats if seat.owed}
    return any(decision and decision.together and decision.turn in begun for decision in decisions)
