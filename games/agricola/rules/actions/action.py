"""What every kind of action must answer, whether a space or a card allows it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.agricola.rules.cards import CARDS, Deed
from games.agricola.rules.components import SPACES, Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods, amount, facts_of
from games.agricola.rules.prices import PAYING, Price, affordable, lacking, nearest, pay, too_dear
from games.agricola.rules.yard import GRID, Area
from games.kit import Event, Facts, Move, Offer, who


class Obstacle(NamedTuple):
    """Why something cannot be done."""

    brief: str
    """A few words, to fit on a space."""
    reason: str


@dataclass
class Job:
    """One part of a task, as one player faces it."""

    me: Farmer
    part: Part
    source: str
    events: list[Event] = field(default_factory=list)

    def pay(self, price: Price) -> None:
        self.events += pay(self.me, price)

    def report(
        self, text: str, goods: Goods | None = None, squares: Area = (), count: int = 0, card: str = ""
    ) -> Deed:
        """Log what was done. `text` goes on from the player's name."""
        seat, goods = self.me.seat, goods or {}
        on_space = self.source in SPACES
        thanks = "" if on_space else f", thanks to the {CARDS[self.source].name}"
        facts: Facts = {"source": self.source, **facts_of(goods)}
        if squares:
            facts["squares"] = squares
        if card:
            facts["card"] = card
        spot = f"space-{self.source}" if on_space else f"farm-{seat}"
        self.events.append(Event(self.part.do, f"{who(seat)} {text}{thanks}.", facts, spot=spot))
        return Deed(seat, self.part.do, self.source, goods, count or len(squares), card)


class Action:
    verb: str

    def wish(self, job: Job) -> str:
        """As it stands in a prompt: "plow a field"."""
        raise NotImplementedError

    def obstacle(self, job: Job) -> Obstacle | None:
        return None

    def seems_possible(self, job: Job) -> bool:
        """To somebody who cannot see the player's hand."""
        return self.obstacle(job) is None

    def only_move(self, job: Job) -> str | None:
        """The move, if the action leaves nothing to choose."""
        return None

    def is_meant_by(self, job: Job, move: Move) -> bool:
        """Tells apart the parts of one task that share a verb."""
        return True

    def offers(self, job: Job) -> Iterable[Offer]:
        """Asked only if there is no obstacle, as is `play`."""
        raise NotImplementedError

    def play(self, job: Job, move: Move) -> Deed:
        raise NotImplementedError


def unaffordable(me: Farmer, thing: str, ways: Sequence[Price]) -> Obstacle | None:
    if affordable(me, ways):
        return None
    price = nearest(me, ways)
    short = ", ".join(amount(count, good) for good, count in lacking(me, price).items())
    return Obstacle(f"Lacks {short}", too_dear(me, thing, price))


def read_square(move: Move) -> str:
    return move.word(GRID.cells, "a square from a1 to e3")


def read_squares(move: Move) -> Area:
    """One or more, up to the payment or the end of the move."""
    move.skip("on", "at")
    return GRID.read(move, until=PAYING, fillers=("and", "on"))
