"""What the commands in `benchmarks.app` print, as JSON."""

from msgspec import Struct

GAMES_TO_ONE_WITH_HISTORY = 25


class Player(Struct, frozen=True):
    token: str
    session: str


class StagedTable(Struct):
    id: int
    players: list[Player]
    """In seat order."""


class Stock(Struct):
    rows: dict[str, int]
    """How many of each kind are stored."""
    players: list[Player]
    """A few of those who played the stored games."""
    size: int
    """Of the database, in bytes."""


class Weight(Struct):
    """In bytes, with indexes."""

    moves: int
    for_moves: int
    """What grows with each move of one game."""
    whole: int
    """That game with its table, seats and outcome too."""


class Weights(Struct):
    games: dict[str, Weight]
    slip: int
    """What a turn mail leaves behind, so that it can be answered."""
