"""Positions in which Ann gives standing orders."""

from games.bargello.game import BARGELLO
from games.kit.running.match import Match
from tests.games.ordering import AnnsOrders


class Table(AnnsOrders):
    def __init__(self, position):
        position.match = Match(BARGELLO, position.state)
        super().__init__(position)
