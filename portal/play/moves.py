"""The one way in. Every move, whoever sends it, goes through `submit`."""

import logging
import re

from games.kit import Decision, Event, who
from games.kit.dice import secret_seed
from games.kit.match import Match
from portal.play import positions
from portal.play.changes import Cause, Change, changing
from portal.play.faults import PAUSED, RulesFault, pausing_on_fault, rules_at_work
from portal.play.models import Move, Seat, Source, Status, Table
from portal.play.refusals import AlreadyPlayed, NotRunning, StaleToken, TableBroken
from portal.play.turns import follow_decisions

logger = logging.getLogger(__name__)

_TOKEN = re.compile(r"[0-9a-f]{32}")
_NOT_RUNNING = {
    Status.OPEN: "The game has not started yet.",
    Status.PAUSED: PAUSED,
    Status.FINISHED: "The game is over.",
    Status.ABANDONED: "This table was cancelled.",
}


def start(change: Change) -> None:
    """Begins the game at a table whose seats are all taken."""
    table, game = change.table, change.table.game
    table.seed, table.revision, table.fixes = secret_seed(), game.revision, game.fixes
    table.status = Status.RUNNING
    try:
        with rules_at_work():
            match, events = Match.start(game, table.players, table.options, table.seed, table.revision)
        decisions = positions.store(table, match)
    except RulesFault as fault:
        logger.error("The rules could not set up table %s.", table.pk, exc_info=fault.__cause__)
        raise TableBroken("The game could not start because of a fault in its rules.") from fault
    follow_decisions(change, decisions)
    change.publish(Cause.START, events)
    positions.keep_checkpoint(table)


def submit(table_id: int, seat_index: int, token: str, text: str, source: Source) -> None:
    """Plays the move, or raises IllegalMove or a Refusal and stores nothing of it."""
    with pausing_on_fault(table_id, f"Seat {seat_index} sent {text!a}"), changing(table_id) as change:
        table, seat = change.table, change.seats[seat_index]
        check_token(table, seat, token)
        positions.adopt_fixes(table)

        match = positions.load(table)
        with rules_at_work():
            asked = match.decision(seat_index)
        with rules_at_work(may_refuse=True):
            played = match.play(seat_index, text)
        decisions = positions.store(table, match)

        turn = asked.turn if asked else None
        preface = _caretaker_preface(table, seat, turn) if source is Source.CARETAKER else []
        Move.objects.create(
            table=table,
            version=table.version + 1,
            seat=seat_index,
            text=played.move,
            source=source,
            token=token,
            turn=turn,
            revealed=played.revealed,
            independent=_simultaneous_step_goes_on(change.seats, decisions),
            made_at=change.now,
        )
        if source is not Source.CARETAKER:
            change.actor = seat
            seat.moved_at_version = table.version + 1
        follow_decisions(change, decisions, mover=seat)
        change.publish(Cause.MOVE, [*preface, *played.events])
        if table.version % positions.CHECKPOINT_EVERY == 0:
            positions.keep_checkpoint(table)


def check_token(table: Table, seat: Seat, token: str) -> None:
    if token == seat.token and table.status == Status.RUNNING:
        return
    if _TOKEN.fullmatch(token) and (spent := table.moves.filter(seat=seat.index, token=token).first()):
        if spent.source == Source.CARETAKER:
            raise StaleToken("Your time ran out, and the caretaker made that move for you.")
        if not spent.undone:
            raise AlreadyPlayed(f"You have already played from that position: “{spent.text}”.")
    if table.status != Status.RUNNING:
        raise NotRunning(_NOT_RUNNING[Status(table.status)])
    raise StaleToken("The game has moved on since you saw that position, so nothing was played.")


def _simultaneous_step_goes_on(seats: list[Seat], decisions: list[Decision | None]) -> bool:
    """`seats` are as they were before the move, and `decisions` as they are after it."""
    begun = {seat.clocked_turn for seat in seats if seat.owed}
    return any(decision and decision.together and decision.turn in begun for decision in decisions)


def _caretaker_preface(table: Table, seat: Seat, turn: int | None) -> list[Event]:
    if table.moves.filter(seat=seat.index, turn=turn, source=Source.CARETAKER).exists():
        return []
    text = f"{who(seat.index)} ran out of time, so the caretaker took the turn."
    return [Event("caretaker", text, {"seat": seat.index})]
