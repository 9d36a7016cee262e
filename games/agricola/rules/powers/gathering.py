"""More goods from the action spaces."""

from collections.abc import Iterator

from games.agricola.rules.components import Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import RESOURCES, Good, Goods, beyond, total
from games.agricola.rules.powers.power import Power, Timed
from games.agricola.rules.terms import Deed, Haul
from games.agricola.rules.world import Task


def _took(me: Farmer, deed: Deed) -> bool:
    return deed.seat == me.seat and deed.is_taking and deed.by_person


class SpaceBonus(Timed, frozen=True):
    spaces: tuple[str, ...]
    one_of: tuple[Goods, ...]

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.source in self.spaces and _took(me, deed) and self.is_due(me):
            yield self.gain(me, *self.one_of)


class TakingBonus(Power, frozen=True):
    """For taking a good from any space."""

    good: Good
    goods: Goods
    alone: bool = False
    """The space must give nothing else."""
    also_from: tuple[str, ...] = ()
    """Cards that count as a space."""

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        counts = _took(me, deed) or (deed.seat == me.seat and deed.source in self.also_from)
        if counts and self.good in deed.goods and not (self.alone and len(deed.goods) > 1):
            yield self.gain(me, self.goods)


class OneMore(Power, frozen=True):
    """Of a good taken from any space. It has a price only if another building resource came too."""

    good: Good
    pay: Goods

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if self.good in deed.goods and _took(me, deed):
            costs = sum(good in RESOURCES for good in deed.goods) > 1
            yield self.task(me, Part("take", {self.good: 1}, self.pay if costs else {}), optional=costs)


class TopUp(Power, frozen=True):
    spaces: tuple[str, ...]
    to: Goods

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.source in self.spaces and _took(me, deed) and (short := beyond(self.to, deed.goods)):
            yield self.gain(me, short)


class LeaveBehind(Power, frozen=True):
    leave: Goods
    goods: Goods
    spaces: tuple[str, ...] = ()
    """None named means any."""

    def hauls(self, me: Farmer, space: str, hauls: list[Haul]) -> list[Haul]:
        if self.spaces and space not in self.spaces:
            return hauls
        return hauls + [
            haul._replace(
                taken={good: count - self.leave.get(good, 0) for good, count in haul.taken.items()},
                extra=total([haul.extra, self.goods]),
                thanks=(*haul.thanks, self.card),
            )
            for haul in hauls
            if not beyond(self.leave, haul.taken)
        ]


class DoubleHaul(Power, frozen=True):
    """It costs 1 food for each of some cards that other players have. If they have none, it is no choice."""

    spaces: tuple[str, ...]
    fee_for: tuple[str, ...]

    def hauls(self, me: Farmer, space: str, hauls: list[Haul]) -> list[Haul]:
        if space not in self.spaces:
            return hauls
        owned = {rival.seat: sum(card in self.fee_for for card in rival.farm.cards) for rival in me.rivals}
        fees = {seat: count for seat, count in owned.items() if count}
        doubled = [
            Haul(haul.taken, total([haul.extra, haul.taken]), fees, (*haul.thanks, self.card))
            for haul in hauls
        ]
        return hauls + doubled if fees else doubled
