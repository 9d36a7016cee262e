"""What the rules can say of a finished game. They are asked once, when it ends."""

import logging
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from games.kit import CardUse
from games.kit.match import Match
from portal.history.rounds import rounds_of
from portal.play import frames
from portal.play.faults import RulesFault, rules_at_work
from portal.play.models import Table

logger = logging.getLogger(__name__)

_MOST_SAMPLES = 60


class Progress(Struct, frozen=True):
    moves: list[int]
    scores: list[list[int]]
    """After each of those moves, in seat order."""
    rounds: dict[int, int]
    """For each round, the move that began it."""


class Review(NamedTuple):
    first_seat: int = 0
    progress: Progress | None = None
    cards: Mapping[int, Sequence[CardUse]] = {}


def review(table: Table) -> Review:
    """A fault here must not undo the last move. The game then goes without a chart."""
    try:
        return _review(table)
    except RulesFault as fault:
        logger.error("The rules could not review table %s.", table.pk, exc_info=fault.__cause__)
        return Review()


def _review(table: Table) -> Review:
    game, start = table.game, frames.at_start(table)
    with rules_at_work():
        first_seat = Match.load(game, start).first_seat()
    if not table.result:
        return Review(first_seat)

    standing = frames.of_standing_moves(table)
    rounds = rounds_of(table, [move.version for move, _ in standing])
    snapshots = [start, *(snapshot for _, snapshot in standing)]
    sampled = sorted({len(standing) * step // _MOST_SAMPLES for step in range(_MOST_SAMPLES)})
    with rules_at_work():
        cards = game.rules.card_uses(map(game.snapshots.load, snapshots))
        scores = [each for move in sampled if (each := Match.load(game, snapshots[move]).scores())]
    progress = Progress([*sampled, len(standing)], [*scores, table.result["scores"]], rounds)
    return Review(first_seat, progress if len(scores) == len(sampled) else None, cards)
