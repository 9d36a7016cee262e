"""Cheaper rooms, renovations, fences and improvements, and building without a person."""

from collections.abc import Iterator

from games.agricola.rules.components import SPACES, Do, Part, Renovation
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import RESOURCES, Good, Goods, Material, beyond, total
from games.agricola.rules.powers.power import Power
from games.agricola.rules.terms import Deed, Purchase
from games.agricola.rules.world import Task


class RoomPrice(Power, frozen=True):
    by_house: dict[Material, Goods]

    def base_prices(self, purchase: Purchase) -> Iterator[Goods]:
        if purchase.what == "room" and purchase.material in self.by_house:
            yield self.by_house[purchase.material]


class Discount(Power, frozen=True):
    on: tuple[str, ...]
    """Kinds of purchase, and cards."""
    off: Goods

    def discounts(self, purchase: Purchase, price: Goods) -> Iterator[Goods]:
        if purchase.what in self.on or purchase.card in self.on:
            yield self.off


class MaterialDiscount(Power, frozen=True):
    """Off a renovation, in the new material."""

    off: int

    def discounts(self, purchase: Purchase, price: Goods) -> Iterator[Goods]:
        if purchase.what == "renovation" and purchase.material:
            yield {purchase.material: self.off}


class AnyOneOff(Power, frozen=True):
    """The owner leaves out a building resource of their choice."""

    cards: tuple[str, ...]

    def discounts(self, purchase: Purchase, price: Goods) -> Iterator[Goods]:
        if purchase.card in self.cards:
            yield from ({good: 1} for good in price if good in RESOURCES)


class FreeCard(Power, frozen=True):
    cards: tuple[str, ...]

    def base_prices(self, purchase: Purchase) -> Iterator[Goods]:
        if purchase.card in self.cards:
            yield {}


class Substitute(Power, frozen=True):
    """One for one, for some or all of a good."""

    on: tuple[str, ...]
    good: Good
    instead: Good

    def swaps(self, purchase: Purchase, price: Goods) -> Iterator[Goods]:
        if purchase.what in self.on:
            for count in range(1, price.get(self.good, 0) + 1):
                yield total([beyond(price, {self.good: count}), {self.instead: count}])


class OtherRenovation(Power, frozen=True):
    """Only through an action space."""

    step: Renovation

    def renovations(self, me: Farmer, source: str) -> Iterator[Renovation]:
        if source in SPACES and me.farm.house == self.step.old:
            yield self.step


class FreeFences(Power, frozen=True):
    fences: int

    def free_fences(self) -> int:
        return self.fences


class AfterFencing(Power, frozen=True):
    in_turn: tuple[Part, ...]
    """What the first time brings, and the second. The last applies from there on."""

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.seat == me.seat and deed.do == "fences":
            yield self.task(me, self.in_turn[min(self.tally(me), len(self.in_turn) - 1)])

    def counts(self, me: Farmer, deed: Deed) -> int:
        return deed.do == "fences"


class BuildAtWill(Power, frozen=True):
    may: Part
    houses: tuple[Material, ...] = ("wood", "clay", "stone")
    rooms: int = 0
    """The least that the house must have."""
    once: bool = False

    def at_will(self, me: Farmer) -> Iterator[Part]:
        if me.farm.house in self.houses and len(me.farm.yard.rooms) >= self.rooms and not self.tally(me):
            yield self.may

    def grants(self) -> Do:
        return self.may.do

    def counts(self, me: Farmer, deed: Deed) -> int:
        return self.once and deed.source == self.card

    def status(self, me: Farmer) -> str:
        return "Used" if self.tally(me) else ""
