"""Goods for other goods. A trade's `max` is how often one move may make it."""

from collections.abc import Iterator

from games.agricola.rules.components import Do, Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import ANIMALS, Good, Goods, times, total
from games.agricola.rules.powers.power import Power
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Phase


class Market(Power, frozen=True):
    def grants(self) -> Do:
        return "trade"


class Trade(Market, frozen=True):
    """It must give fewer pieces than it takes, so that no chain of trades is endless."""

    pay: Goods
    one_of: tuple[Good, ...]
    count: int = 1

    def __post_init__(self) -> None:
        if self.count >= sum(self.pay.values()):
            raise ValueError("a trade must give fewer pieces than it takes")

    def at_will(self, me: Farmer) -> Iterator[Part]:
        return (Part("trade", {good: self.count}, self.pay) for good in self.one_of)


class Shop(Market, frozen=True):
    """Its tally is how many wares are sold."""

    wares: tuple[Good, ...]
    each: Goods

    def at_will(self, me: Farmer) -> Iterator[Part]:
        left = self.wares[self.tally(me) :]
        for count in range(1, len(left) + 1):
            yield Part("trade", total({good: 1} for good in left[:count]), times(self.each, count), max=1)

    def counts(self, me: Farmer, deed: Deed) -> int:
        return sum(deed.goods.values()) if deed.source == self.card else 0

    def status(self, me: Farmer) -> str:
        left = self.wares[self.tally(me) :]
        return f"Left: {', '.join(left)}" if left else "Sold out"


class Fodder(Market, frozen=True):
    """Once in each feeding phase, one more of an animal that the owner has."""

    pay: Goods

    def at_will(self, me: Farmer) -> Iterator[Part]:
        if me.world.phase is Phase.FEEDING and not me.farm.fed and self.card not in me.farm.used:
            yield from (Part("trade", {good: 1}, self.pay, max=1) for good in ANIMALS if me.farm.stock[good])
