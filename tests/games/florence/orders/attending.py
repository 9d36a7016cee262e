"""A position together with its players' standing orders."""

import pytest

from games.kit import IllegalMove
from games.kit.running.attending import AttendedMatch
from games.kit.running.order_book import Fate
from tests.games.florence.positions import ANN, NAMES


class Table(AttendedMatch):
    def __init__(self, position):
        super().__init__(position.match)
        self.position = position

    def script(self, lines):
        """Moves and orders, written like `Ben order limit jester 600, Ann open jester`."""
        for line in lines.split(","):
            name, text = line.split(maxsplit=1)
            (self.give if text.startswith("order") else self.play)(NAMES.index(name), text)
        return self

    @property
    def moves(self):
        """Those that orders made, written as a script."""
        return ", ".join(f"{NAMES[seat]} {move}" for seat, move in self.ordered)

    def standing(self, seat=ANN):
        return [order.text for order in self.books[seat].standing.values()]

    def described(self, seat=ANN):
        return [order.describe(self.match.view(seat)) for order in self.books[seat].standing.values()]

    def stops(self, seat=ANN):
        return [report.text for report in self.books[seat].reports if report.fate is Fate.STOPPED]

    def refusal(self, text, seat=ANN):
        before = self.standing(seat)
        with pytest.raises(IllegalMove) as refusal:
            self.give(seat, text)
        assert self.standing(seat) == before
        return str(refusal.value)
