"""What things cost a player, with their cards, and whether they can pay."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from games.agricola.rules.cards import CARDS, named
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import any_time_rates, food_from
from games.agricola.rules.goods import Goods, amount, beyond, pictured, spoken, times, total, written
from games.agricola.rules.terms import Purchase
from games.kit.notation import listed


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


def prices(me: Farmer, purchase: Purchase, *printed: Goods, pieces: int = 1) -> list[Price]:
    """Each sensible way to pay for some pieces, which need not all be paid for alike."""
    each = list(map(Price, printed))
    for power in me.powers:
        each += [Price(goods, thanks=(power.card,)) for goods in power.base_prices(me, purchase)]
    for power in me.powers:
        each = [
            price.changed(beyond(price.goods, off), power.card) if off else price
            for price in each
            for off in list(power.discounts(purchase, price.goods)) or [{}]
        ]
    for power in me.powers:
        each += [
            price.changed(goods, power.card) for price in each for goods in power.swaps(purchase, price.goods)
        ]
    if len(each) == 1:
        return [Price(times(each[0].goods, pieces), thanks=each[0].thanks)]
    found = each = _sensible(each)
    for _ in range(pieces - 1):
        found = _sensible(
            Price(total([one.goods, more.goods]), thanks=tuple(dict.fromkeys(one.thanks + more.thanks)))
            for one in found
            for more in each
        )
    return found


def lacking(me: Farmer, price: Price) -> Goods:
    """Goods that could be turned into food count as food."""
    short = beyond(price.goods, me.farm.stock)
    if "food" in short:
        rates = any_time_rates(me)
        return beyond(short, {"food": food_from(rates, beyond(me.farm.stock, price.goods))})
    return short


def affordable(me: Farmer, ways: Iterable[Price]) -> list[Price]:
    return [price for price in ways if not lacking(me, price)]


def nearest(me: Farmer, ways: Iterable[Price]) -> Price:
    return min(ways, key=lambda price: sum(lacking(me, price).values()))


def too_dear(me: Farmer, thing: str, price: Price) -> str:
    held = listed(amount(me.farm.stock[good], good) for good in lacking(me, price))
    return f"{thing} would cost {price.spoken}; you have {held}."


def _sensible(ways: Iterable[Price]) -> list[Price]:
    """Those that no other undercuts."""
    found: list[Price] = []
    for price in ways:
        if all(beyond(other.goods, price.goods) for other in found):
            found = [*(other for other in found if beyond(price.goods, other.goods)), price]
    return found
