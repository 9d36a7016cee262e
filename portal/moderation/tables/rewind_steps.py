"""A game's moves as one reader knows them, for choosing and previewing a rewind."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from games.kit import who
from portal.play import logbook
from portal.play.models import Move
from portal.play.sights import Sitting


class Step(NamedTuple):
    """It leaves out the move's own text, which may hold a secret."""

    number: int
    version: int
    revealed: bool
    made_at: datetime
    sentences: list[str]
    """The lines that the reader may see."""
    unseen: str
    """What to say if there are none."""


def steps_of(sitting: Sitting, moves: Sequence[Move], first_number: int) -> list[Step]:
    lines = defaultdict(list)
    for line in logbook.readable(sitting).filter(version__in=[move.version for move in moves]):
        lines[line.version].append(line.text)
    return [
        Step(number, move.version, move.revealed, move.made_at, lines[move.version], _unseen(move))
        for number, move in enumerate(moves, first_number)
    ]


def _unseen(move: Move) -> str:
    """Whose turn it was is public. Who moved out of turn may be a secret."""
    mover = "Someone" if move.turn is None else who(move.seat)
    return f"{mover} made a move that the log does not show."
