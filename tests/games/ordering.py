"""What the tests of several games' standing orders have in common."""

import pytest

from games.kit import IllegalMove
from games.kit.events import plain_text
from games.kit.orders import Chips, Ranking
from games.kit.running.attending import AttendedMatch
from games.kit.running.order_book import Fate
from games.kit.running.order_codec import OrderCodec
from tests.games.positions import NAMES

ANN = 0


def drafts_of(controls):
    for control in controls:
        if isinstance(control, Chips):
            yield from (chip.draft for chip in control.chips)
        elif isinstance(control, Ranking):
            for rank in control.ranks:
                yield from (rank.earlier, rank.removed, *drafts_of(rank.details))
        else:
            yield from (control.less, control.more)


class AnnsOrders:
    """A position in which only Ann gives orders."""

    def __init__(self, position):
        self.position = position
        self.attended = AttendedMatch(position.match)
        self.book = self.attended.books[ANN]

    @property
    def view(self):
        return self.attended.match.view(ANN)

    def read(self, text):
        """Every order must come back the same from its own text, and from storage."""
        (order,) = self.book.read(text, self.view)
        codec = OrderCodec(self.book.kinds)
        assert self.book.read(order.text, self.view) == [order]
        assert codec.load(codec.dump([order])) == [order]
        return order

    def give(self, *texts):
        for text in texts:
            self.read(text)
            self.attended.give(ANN, text)
        return self

    def refused(self, text, because):
        with pytest.raises(IllegalMove) as refusal:
            self.book.give(text, self.view)
        assert because in str(refusal.value), refusal.value

    def script(self, *moves):
        """Ann's, unless they start with a name."""
        for line in moves:
            name, _, rest = line.partition(" ")
            self.attended.play(*((NAMES.index(name), rest) if name in NAMES else (ANN, line)))
        return self

    def described(self, text):
        return plain_text(self.read(text).describe(self.view), NAMES).replace("\N{NO-BREAK SPACE}", " ")

    @property
    def moves(self):
        return [move for _, move in self.attended.ordered]

    @property
    def stops(self):
        return [report.text for report in self.book.reports if report.fate is Fate.STOPPED]

    @property
    def fates(self):
        return [report.fate for report in self.book.reports]
