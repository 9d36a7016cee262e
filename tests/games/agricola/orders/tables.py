"""Positions in which Ann gives standing orders."""

from games.agricola.game import AGRICOLA
from tests.games.agricola.positions import ANN, BEN, placing
from tests.games.ordering import AnnsOrders

ORDERS = AGRICOLA.orders


class Table(AnnsOrders):
    @property
    def asked(self):
        return self.view.farms[ANN].asked


def waiting(spaces="", **parts):
    """Ben is about to place a person, and Ann is next."""
    return Table(placing(spaces, first=BEN, **parts))
