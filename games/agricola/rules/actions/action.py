"""What every kind of action must answer, whether a space or a card allows it."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from games.agricola.rules.cards import CARDS, thanks_to
from games.agricola.rules.components import SPACES, Do, Part
from games.agricola.rules.faces import Face
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods, amount, facts_of
from games.agricola.rules.paying import PAYING, pay
from games.agricola.rules.prices import Price, affordable, lacking, nearest, too_dear
from games.agricola.rules.terms import Deed
from games.agricola.rules.yard import GRID, Area
from games.kit import Event, Facts, Move, Offer, who


class Obstacle:
    """Why something cannot be done."""

    def __init__(self, brief: str, reason: str) -> None:
        self._brief = brief
        self._reason = reason

    @property
    def brief(self) -> str:
        """A few words, to fit on a space."""
        return self._brief

    @property
    def reason(self) -> str:
        return self._reason


class _TooDear(Obstacle):
    """It is worded only if somebody reads it, which they must do before the farm changes."""

    def __init__(self, me: Farmer, thing: str, ways: Sequence[Price]) -> None:
        self.me = me
        self.thing = thing
        self.ways = ways

    @property
    def brief(self) -> str:
        short = lacking(self.me, nearest(self.me, self.ways))
        return f"Lacks {', '.join(amount(count, good) for good, count in short.items())}"

    @property
    def reason(self) -> str:
        return too_dear(self.me, self.thing, nearest(self.me, self.ways))


class Job(Struct):
    """One part of a task, as one player faces it."""

    me: Farmer
    part: Part
    source: str
    events: list[Event] = []
    thanks: list[str] = []
    """The cards that have helped, for the log."""

    @property
    def action(self) -> "Action":
        return ACTIONS[self.part.do]

    @property
    def obstacle(self) -> Obstacle | None:
        return ACTIONS[self.part.do].obstacle(self)

    @property
    def wish(self) -> str:
        return self.action.wish(self)

    @property
    def card_name(self) -> str:
        """Empty if a space allows it."""
        return "" if self.source in SPACES else CARDS[self.source].name

    def pay(self, price: Price) -> None:
        self.events += pay(self.me, price)
        self.thanks += price.thanks

    def report(
        self,
        text: str,
        goods: Goods | None = None,
        squares: Area = (),
        count: int = 0,
        played: Face | None = None,
        thanks_source: bool = True,
    ) -> Deed:
        """Log what was done. `text` goes on from the player's name."""
        seat, goods = self.me.seat, goods or {}
        thanks = thanks_to([self.source, *self.thanks] if self.card_name and thanks_source else self.thanks)
        facts: Facts = {"source": self.source, **facts_of(goods)}
        if squares:
            facts["squares"] = squares
        if played:
            facts["card"] = played.id
        spot = self._spot(squares, played)
        self.events.append(Event(self.part.do, f"{who(seat)} {text}{thanks}.", facts, spot=spot))
        return Deed(seat, self.part, self.source, goods, count or len(squares), played)

    def _spot(self, squares: Area, played: Face | None) -> str:
        """Going to a space has a line and a pin of its own, unless there are only goods to take."""
        seat = self.me.seat
        if square := next((each for each in squares if each in GRID.cells), None):
            return f"square-{seat}-{square}"
        if played and not played.passes_left:
            return f"cards-{seat}"
        if self.part.do in ("collect", "take") and not self.card_name:
            return f"space-{self.source}"
        return f"farm-{seat}"


class Action:
    verb: str

    def wish(self, job: Job) -> str:
        """As it stands in a prompt: "plow a field"."""
        raise NotImplementedError

    def credit(self, job: Job) -> str:
        """How a prompt ends, to name the card that asks."""
        return thanks_to([job.source] if job.card_name else [])

    def obstacle(self, job: Job) -> Obstacle | None:
        return None

    def seems_possible(self, job: Job) -> bool:
        """To somebody who cannot see the player's hand."""
        return self.obstacle(job) is None

    def only_move(self, job: Job) -> str | None:
        """The move, if the action leaves nothing to choose."""
        return None

    def is_meant_by(self, job: Job, move: Move) -> bool:
        """Tells apart the jobs that share a verb. It leaves the move unread."""
        return True

    def offers(self, job: Job) -> Iterable[Offer]:
        """Asked only if there is no obstacle, as is `play`."""
        raise NotImplementedError

    def play(self, job: Job, move: Move) -> Deed:
        raise NotImplementedError


ACTIONS: dict[Do, Action] = {}
"""Filled by the package, once every action is defined."""


def unaffordable(me: Farmer, thing: str, ways: Sequence[Price]) -> Obstacle | None:
    return None if affordable(me, ways) else _TooDear(me, thing, ways)


def read_square(move: Move) -> str:
    return move.word(GRID.cells, "a square from a1 to e3")


def read_squares(move: Move) -> Area:
    """One or more, up to the payment or the end of the move."""
    move.skip("on", "at")
    return GRID.read(move, until=PAYING, fillers=("and", "on"))
