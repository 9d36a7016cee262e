"""Positions with standing orders."""

import pytest

from games.agricola.game import AGRICOLA
from games.kit import IllegalMove
from games.kit.orders.attending import AttendedMatch
from games.kit.orders.book import Fate
from games.kit.orders.storing import OrderCodec
from tests.games.agricola.positions import ANN, BEN, placing
from tests.games.positions import NAMES

ORDERS = AGRICOLA.orders
_CODEC = OrderCodec(ORDERS)


class Table:
    """Only Ann gives orders."""

    def __init__(self, position):
        self.position = position
        self.attended = AttendedMatch(position.match)
        self.book = self.attended.books[ANN]

    def read(self, text):
        """Every order must come back the same from its own text, and from storage."""
        (order,) = self.book.read(text, self.position.view())
        assert self.book.read(order.text, self.position.view()) == [order]
        assert _CODEC.load(_CODEC.dump([order])) == [order]
        return order

    def give(self, *texts):
        for text in texts:
            self.read(text)
            self.attended.give(ANN, text)
        return self

    def refused(self, text, because):
        with pytest.raises(IllegalMove) as refusal:
            self.book.give(text, self.position.view())
        assert because in str(refusal.value), refusal.value

    def script(self, *moves):
        """Ann's, unless they start with a name."""
        for line in moves:
            name, _, rest = line.partition(" ")
            self.attended.play(*((NAMES.index(name), rest) if name in NAMES else (ANN, line)))
        return self

    def described(self, text):
        return self.read(text).describe(self.position.view()).replace("\N{NO-BREAK SPACE}", " ")

    @property
    def moves(self):
        return [move for _, move in self.attended.ordered]

    @property
    def stops(self):
        return [report.text for report in self.book.reports if report.fate is Fate.STOPPED]

    @property
    def fates(self):
        return [report.fate for report in self.book.reports]

    @property
    def asked(self):
        return self.position.view().farms[ANN].asked


def waiting(spaces="", **parts):
    """Ben is about to place a person, and Ann is next."""
    return Table(placing(spaces, first=BEN, **parts))
