"""A game's moves as one reader knows them, for choosing and previewing a rewind."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from portal.play import logbook
from portal.play.models import LogLine, Move
from portal.play.sights import Sitting


class Step(NamedTuple):
    """It leaves out the move's own text, which may hold a secret."""

    number: int
    version: int
    revealed: bool
    lines: list[LogLine]


def steps_of(sitting: Sitting, moves: Sequence[Move], first_number: int) -> list[Step]:
    lines = defaultdict(list)
    for line in logbook.readable(sitting).filter(version__in=[move.version for move in moves]):
        lines[line.version].append(line)
    numbered = enumerate(moves, first_number)
    return [Step(number, move.version, move.revealed, lines[move.version]) for number, move in numbered]
