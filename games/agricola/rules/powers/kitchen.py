"""Making food, baking, and how much the family eats."""

from collections.abc import Iterator

from games.agricola.rules.components import Do, Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Good, Goods, amount
from games.agricola.rules.powers.power import Power
from games.agricola.rules.tableau import Tableau
from games.agricola.rules.terms import Deed, Rate
from games.agricola.rules.world import Task


class Exchange(Power, frozen=True):
    """At any time, as often as the owner likes."""

    food_for: Goods
    needs: str = ""
    """A family of which the owner must have a card."""

    def any_time_rates(self, tableau: Tableau) -> Iterator[Rate]:
        if not self.needs or any(card.face.family == self.needs for card in tableau.cards):
            yield from (Rate(good, food, card=self.card) for good, food in self.food_for.items())

    def grants(self) -> Do | None:
        return "convert" if self.needs else None


class BetterCooking(Power, frozen=True):
    """On a Fireplace or a Cooking Hearth."""

    extra: Goods

    def improve_rates(self, rates: list[Rate]) -> list[Rate]:
        return [
            rate._replace(food=rate.food + self.extra[rate.good], raised_by=self.card)
            if rate.on_fire and rate.good in self.extra
            else rate
            for rate in rates
        ]


class CookingInPairs(Power, frozen=True):
    def improve_rates(self, rates: list[Rate]) -> list[Rate]:
        return [rate._replace(paired_by=self.card) if rate.on_fire else rate for rate in rates]


class BetterWorkshop(Power, frozen=True):
    workshop: str
    food: tuple[int, ...]
    """For the first piece of a harvest, and the second."""

    def improve_rates(self, rates: list[Rate]) -> list[Rate]:
        found = [rate for rate in rates if rate.card != self.workshop]
        for rate in (rate for rate in rates if rate.card == self.workshop):
            found += [rate._replace(food=food, raised_by=self.card) for food in self.food]
        return found


class CountsConverted(Power, frozen=True):
    good: Good

    def counts(self, me: Farmer, deed: Deed) -> int:
        return deed.goods.get(self.good, 0) if deed.do == "convert" else 0

    def status(self, me: Farmer) -> str:
        return f"{amount(self.tally(me), self.good).capitalize()} so far"


class BakingBonus(Power, frozen=True):
    """For each of the owner's bakes that this card did not grant."""

    goods: Goods

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.do == "bake" and deed.seat == me.seat and deed.source != self.card:
            yield self.gain(me, self.goods)


class SellsBread(Power, frozen=True):
    """For each grain that anybody bakes."""

    food: int

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.do == "bake":
            yield self.gain(me, {"food": self.food * deed.goods["grain"]})


class BakesAfterOthers(Power, frozen=True):
    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.do == "bake" and deed.seat != me.seat:
            yield self.task(me, Part("bake"), optional=True)


class BakesBeforeFeeding(Power, frozen=True):
    def before_feeding(self, me: Farmer) -> Iterator[Task]:
        yield self.task(me, Part("bake"), optional=True)


class SmallPortions(Power, frozen=True):
    beyond_people: int
    food: int

    def appetites(self, appetites: list[int]) -> list[int]:
        first = self.beyond_people
        return [*appetites[:first], *(min(each, self.food) for each in appetites[first:])]
