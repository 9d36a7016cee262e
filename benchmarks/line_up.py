"""The games that are measured, and how many sit at their tables."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from benchmarks.connection import Connection
from benchmarks.staged import Player
from benchmarks.tables import Series
from games.agricola.game import AGRICOLA
from games.bargello.game import BARGELLO
from games.florence.game import FLORENCE
from games.kit.game import SomeGame

GAMES: tuple[SomeGame, ...] = (AGRICOLA, BARGELLO, FLORENCE)


class Seating(NamedTuple):
    game: SomeGame
    players: int

    def __str__(self) -> str:
        return f"{self.game.slug.capitalize()} for {self.players}"


FULLEST = [Seating(game, game.players[-1]) for game in GAMES]
SMALLEST = [Seating(game, max(game.players[0], 2)) for game in GAMES]


def mixed(seatings: Sequence[Seating], tables: int) -> list[Seating]:
    return list(islice(cycle(seatings), tables))


def seats_in(seatings: Sequence[Seating]) -> int:
    return sum(seating.players for seating in seatings)


def in_words(seatings: Sequence[Seating]) -> str:
    return ", ".join(map(str, seatings))


def deal(
    players: Sequence[Player], seatings: Sequence[Seating], connect: Callable[[], Connection]
) -> list[Series]:
    """Nobody gets a seat at two tables."""
    waiting = iter(players)
    return [Series(connect(), each.game.slug, list(islice(waiting, each.players))) for each in seatings]
