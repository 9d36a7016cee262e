"""Figures that change as the game goes on, read from a data file."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from games.agricola.rules.components import BOX

_UNCROWDED = 2


class _Table(Struct, frozen=True):
    rounds: list[int]
    figures: dict[str, list[int]]
    """One for each of the rounds, and then what a full table adds to them all."""


def figures_in(file: str, this_round: int, players: int) -> dict[str, int]:
    """On a straight line between the two nearest rounds, and between two players and five."""
    table = _table(file)
    after = next(column for column, each in enumerate(table.rounds) if column and each >= this_round)
    gone, left = this_round - table.rounds[after - 1], table.rounds[after] - this_round
    crowd, full = max(0, players - _UNCROWDED), BOX.game.max_players - _UNCROWDED

    def figure(row: list[int]) -> int:
        return (row[after - 1] * left + row[after] * gone) // (gone + left) + row[-1] * crowd // full

    return {name: figure(row) for name, row in table.figures.items()}


@cache
def _table(file: str) -> _Table:
    return msgspec.toml.decode((files("games.agricola.bot") / file).read_bytes(), type=_Table)
