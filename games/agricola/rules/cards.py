"""A card, and the hooks through which it changes the game. The engine never asks for a card by name."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from games.agricola.rules.components import BOX, Do, Face, Part
from games.agricola.rules.goods import Good, Goods, spoken
from games.agricola.rules.housing import Herd, Pen
from games.agricola.rules.world import Task

if TYPE_CHECKING:
    from games.agricola.rules.farmer import Farmer


class Rate(NamedTuple):
    """One way to turn a good into food."""

    good: Good
    food: int
    most: int | None = None
    """In one bake or one feeding. None for no limit."""
    card: str = ""


class Purchase(NamedTuple):
    """What a price is for: one room, stable, renovation or card, or all the fences of one action."""

    what: Literal["room", "stable", "renovation", "fences", "card"]
    card: str = ""
    pieces: int = 1


class Deed(NamedTuple):
    """An action that has just been carried out."""

    seat: int
    do: Do
    source: str
    """The space or the card that allowed it."""
    goods: Goods
    """What was taken, sown or baked."""
    pieces: int
    """How many rooms, stables, fields or fences."""
    card: str
    """The card that was played."""


class Card:
    """This class does all that a face can state in figures. A card that does more overrides its hooks.

    `me` is the card's owner. A hook changes nothing itself: it gives figures, or tasks to carry out.
    """

    def __init__(self, face: Face) -> None:
        self.face = face
        self.id = face.id
        self.name = face.name

    @property
    def full_name(self) -> str:
        """Tells it from another card of the same name."""
        twins = sum(other.name == self.name for other in CARDS.values())
        return f"{self.name} ({spoken(self.face.cost)})" if twins > 1 else self.name

    def task(self, me: "Farmer", *parts: Part, optional: bool = False) -> Task:
        """One of these parts. With only one, and no choice in it, it is done unasked."""
        return Task(me.seat, self.id, parts, optional, one_only=True)

    # Playing it

    def unmet(self, me: "Farmer") -> str:
        """What its prerequisite lacks, as a sentence."""
        return ""

    def on_play(self, me: "Farmer") -> Iterator[Task]:
        if self.face.bake_on_purchase:
            yield self.task(me, Part("bake"), optional=True)

    # Actions

    def at_round_start(self, me: "Farmer") -> Iterable[Task]:
        return ()

    def after_space(self, me: "Farmer", space: str) -> Iterable[Task]:
        """The owner has placed a person there. The tasks follow those of the space."""
        return ()

    def after_deed(self, me: "Farmer", deed: Deed) -> Iterable[Task]:
        """It may be any player's deed."""
        return ()

    def shares_space(self, space: str) -> bool:
        """Whether the owner may join another player's person there."""
        return False

    def extra_sown(self, crop: Good) -> int:
        return 0

    # Costs

    def other_prices(self, me: "Farmer", purchase: Purchase) -> Iterable[Goods]:
        return ()

    def discount(self, me: "Farmer", purchase: Purchase) -> Goods:
        """It comes off every price."""
        return {}

    # Exchanges

    def any_time_rates(self, me: "Farmer") -> Iterator[Rate]:
        for good, food in self.face.cook.items():
            yield Rate(good, food, card=self.id)

    def feeding_rates(self, me: "Farmer") -> Iterator[Rate]:
        if exchange := self.face.harvest_exchange:
            yield Rate(exchange.good, exchange.food, 1, self.id)

    def baking_rates(self, me: "Farmer") -> Iterator[Rate]:
        if bake := self.face.bake:
            yield Rate("grain", bake.food, bake.max_grain, self.id)

    # Housing and the harvest

    def pens(self, me: "Farmer", pens: tuple[Pen, ...]) -> tuple[Pen, ...]:
        return pens

    def in_field_phase(self, me: "Farmer") -> Iterable[Task]:
        return ()

    def appetites(self, me: "Farmer", appetites: list[int]) -> list[int]:
        """The food that each person eats, adults first."""
        return appetites

    def young(self, me: "Farmer", young: Herd) -> Herd:
        return young

    # Scoring

    def bonus(self, me: "Farmer") -> int:
        steps = self.face.bonus
        return steps.points(me.farm.stock[steps.good]) if steps else 0


CARDS = {face.id: Card(face) for face in BOX.major_improvements}
