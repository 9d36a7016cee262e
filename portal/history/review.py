"""What the rules can say of a finished game. They are asked once, when it ends."""

import logging
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from games.kit.running.match import Match
from portal.history.files.gamefile import LARGEST_SCORE
from portal.history.rounds import rounds_of
from portal.play import frames
from portal.play.models import Table

logger = logging.getLogger(__name__)

_MOST_SAMPLES = 60
_Score = Annotated[int, Meta(ge=-LARGEST_SCORE, le=LARGEST_SCORE)]


class Progress(Struct, frozen=True):
    moves: list[int]
    scores: list[list[int]]
    """After each of those moves, in seat order."""
    rounds: dict[int, int]
    """For each round, the move that began it."""


class Use(Struct, frozen=True):
    """A game's `CardUse` that fits the database."""

    kind: Annotated[str, Meta(max_length=40)]
    name: Annotated[str, Meta(max_length=80)]
    played: bool


class Review(NamedTuple):
    first_seat: int = 0
    progress: Progress | None = None
    cards: Mapping[int, Sequence[Use]] = {}


def review(table: Table) -> Review:
    """A fault here must not undo the last move. The game goes without what that hook would have said."""
    game, (first_seat, progress, cards) = table.game, Review()
    try:
        start, standing = frames.at_start(table), frames.of_standing_moves(table) if table.result else []
    except zlib.error:
        logger.exception("A position of table %s is damaged.", table.pk)
        return Review()
    with _forgiving(table, "first_seat"):
        first_seat = range(table.players).index(Match.load(game, start).first_seat())
    if not table.result:
        return Review(first_seat)

    rounds = rounds_of(table, [move.version for move, _ in standing])
    snapshots = [start, *(snapshot for _, snapshot in standing)]
    with _forgiving(table, "scores"):
        progress = _progress(table, snapshots, table.result["scores"], rounds)
    with _forgiving(table, "card_uses"):
        uses = dict(game.rules.card_uses(map(game.snapshots.load, snapshots)))
        cards = msgspec.convert(msgspec.to_builtins(uses), dict[int, list[Use]])
    return Review(first_seat, progress, cards)


def _progress(
    table: Table, snapshots: list[bytes], final: list[int], rounds: dict[int, int]
) -> Progress | None:
    last = len(snapshots) - 1
    sampled = sorted({last * step // _MOST_SAMPLES for step in range(_MOST_SAMPLES)})
    answers = [Match.load(table.game, snapshots[move]).scores() for move in sampled]
    if None in answers:
        return None
    scores = msgspec.convert(answers, list[list[_Score]])
    if any(len(each) != table.players for each in scores):
        raise ValueError("There must be one score for each seat.")
    return Progress([*sampled, last], [*scores, final], rounds)


@contextmanager
def _forgiving(table: Table, hook: str) -> Iterator[None]:
    """No query may run inside, since a failed one would spoil the transaction."""
    try:
        yield
    except Exception:
        logger.exception("The rules' %s failed at table %s.", hook, table.pk)
