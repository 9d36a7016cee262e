"""What things cost a player, with their cards, and whether they can pay."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from operator import add, le
from typing import TypeAlias

from games.agricola.rules.cards import CARDS, Card, named
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import any_time_rates, food_from
from games.agricola.rules.goods import (
    GOODS,
    Good,
    Goods,
    amount,
    beyond,
    pictured,
    some,
    spoken,
    times,
    total,
    written,
)
from games.agricola.rules.tableau import Tableau
from games.agricola.rules.terms import Purchase
from games.kit import listed

_Way: TypeAlias = tuple[tuple[int, ...], tuple[str, ...]]
"""A count for each good, and the cards to thank."""


@dataclass(frozen=True)
class Price:
    goods: Goods
    returned: tuple[str, ...] = ()
    """Cards that are given up."""
    used: str = ""
    """A card of which one use is spent."""
    thanks: tuple[str, ...] = field(default=(), compare=False)
    """The cards that make this price possible."""

    @property
    def written(self) -> str:
        cards = [
            *(["return", *self.returned] if self.returned else []),
            *(["using", self.used] if self.used else []),
        ]
        goods = ["for", written(self.goods) or "nothing"] if self.goods or not cards else []
        return " ".join(goods + cards)

    @property
    def spoken(self) -> str:
        return self._told(spoken(self.goods), [f"your {CARDS[card].full_name}" for card in self.returned])

    @property
    def pictured(self) -> str:
        return self._told(pictured(self.goods), [named([card]) for card in self.returned])

    def changed(self, goods: Goods, by: str) -> "Price":
        return self if goods == self.goods else Price(goods, thanks=(*self.thanks, by))

    def _told(self, goods: str, cards: list[str]) -> str:
        if self.used:
            cards.append(f"a use of {named([self.used])}")
        return listed([goods, *cards] if self.goods or not cards else cards)


@lru_cache(maxsize=16)
def in_food(count: int) -> Price:
    return Price({"food": count} if count else {})


def prices(me: Farmer, purchase: Purchase, printed: Goods, pieces: int = 1) -> list[Price]:
    """Each sensible way to pay for some pieces, which need not all be paid for alike."""
    return list(_remembered(me.tableau.for_prices, purchase, tuple(printed.items()), pieces))


@lru_cache(maxsize=1024)
def card_prices(tableau: Tableau, card: Card, fee: int) -> tuple[Price, ...]:
    """In goods, with any food that is asked on top."""
    face = card.face
    purchase = Purchase("occupation" if face.kind == "occupation" else "improvement", card.id)
    ways = _ways_to_pay(tableau, purchase, [face.cost, face.cost_alt] if face.cost_alt else [face.cost], 1)
    return tuple(Price(total([way.goods, {"food": fee}]), thanks=way.thanks) for way in ways) if fee else ways


def lacking(me: Farmer, price: Price) -> Goods:
    """Goods that could be turned into food count as food."""
    short = beyond(price.goods, me.farm.stock)
    if "food" in short:
        rates = any_time_rates(me)
        return beyond(short, {"food": food_from(rates, beyond(me.farm.stock, price.goods))})
    return short


def affordable(me: Farmer, ways: Iterable[Price]) -> list[Price]:
    stock, able = me.farm.stock, []
    for price in ways:
        for good, count in price.goods.items():
            if count > stock[good] and (good != "food" or lacking(me, price)):
                break
        else:
            able.append(price)
    return able


def nearest(me: Farmer, ways: Iterable[Price]) -> Price:
    return min(ways, key=lambda price: sum(lacking(me, price).values()))


def too_dear(me: Farmer, thing: str, price: Price) -> str:
    held = listed(amount(me.farm.stock[good], good) for good in lacking(me, price))
    return f"{thing} would cost {price.spoken}; you have {held}."


@lru_cache(maxsize=1024)
def _remembered(
    tableau: Tableau, purchase: Purchase, printed: tuple[tuple[Good, int], ...], pieces: int
) -> tuple[Price, ...]:
    return _ways_to_pay(tableau, purchase, [dict(printed)], pieces)


def _ways_to_pay(
    tableau: Tableau, purchase: Purchase, printed: list[Goods], pieces: int
) -> tuple[Price, ...]:
    each = list(map(Price, printed))
    for power in tableau.powers:
        each += [Price(goods, thanks=(power.card,)) for goods in power.base_prices(purchase)]
    for power in tableau.powers:
        each = [
            price.changed(beyond(price.goods, off), power.card) if off else price
            for price in each
            for off in list(power.discounts(purchase, price.goods)) or [{}]
        ]
    for power in tableau.powers:
        each += [
            price.changed(goods, power.card) for price in each for goods in power.swaps(purchase, price.goods)
        ]
    if len(each) == 1:
        return (Price(times(each[0].goods, pieces), thanks=each[0].thanks),)
    ways = tuple((tuple(price.goods.get(good, 0) for good in GOODS), price.thanks) for price in each)
    return tuple(
        Price(some(dict(zip(GOODS, counts, strict=True))), thanks=thanks)
        for counts, thanks in _sensible(ways, pieces)
    )


@lru_cache(maxsize=1024)
def _sensible(each: tuple[_Way, ...], pieces: int) -> tuple[_Way, ...]:
    """The sums of so many prices that no other sum undercuts."""
    sums: dict[tuple[int, ...], tuple[str, ...]] = {}
    for so_far, helpers in _sensible(each, pieces - 1) if pieces > 1 else [((0,) * len(GOODS), ())]:
        for counts, thanks in each:
            sums.setdefault(tuple(map(add, so_far, counts)), tuple(dict.fromkeys(helpers + thanks)))
    return tuple(
        (counts, thanks)
        for counts, thanks in sums.items()
        if not any(other != counts and all(map(le, other, counts)) for other in sums)
    )
