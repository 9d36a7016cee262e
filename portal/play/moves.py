"""The one way in. Every move, whoever sends it, goes through `submit`."""

import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.kit import Event, IllegalMove
from games.kit.dice import secret_seed
from games.kit.running.match import Match
from portal.play import positions
from portal.play.applying import apply_move
from portal.play.changes import Cause, Change, locked, writing
from portal.play.faults import RulesFault, pausing_on_fault, rules_at_work
from portal.play.models import BY_BOTS, Source, Status, tell_apart
from portal.play.orders.firing import follow_orders
from portal.play.refusals import RefusedMove, TableBroken
from portal.play.sights import Sitting
from portal.play.turns import follow_decisions

logger = logging.getLogger(__name__)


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
    table_id: int,
    seat_index: int,
    token: str,
    texts: Sequence[str],
    source: Source,
    then: Callable[[Change], None] | None = None,
) -> Submitted:
    """Plays all the moves or none, up to the first that reveals something or ends the turn.

    No later one is even tried, or its refusal would take back a card that has been seen. For the same
    reason, standing orders act only after the last. `then` comes before them, and must refuse nothing.
    """
    played: list[str] = []
    with pausing_on_fault(table_id, f"Seat {seat_index} sent {' / '.join(texts)!a}"), writing():
        for place, text in enumerate(texts):
            change = locked(table_id)
            seat = change.seats[seat_index]
            try:
                move = apply_move(change, seat, token, text, source)
            except IllegalMove as refusal:
                raise RefusedMove(refusal, place) from refusal
            played.append(move.text)
            if move.revealed or seat in change.released or change.table.status != Status.RUNNING:
                break
            token = seat.token
        if then:
            then(change)
        change = follow_orders(change, None if source in BY_BOTS else seat_index)
    return Submitted(played, Sitting(change.table, tell_apart(change.seats), change.seats[seat_index]))
