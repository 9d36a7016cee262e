"""Plows, and cards that are sown or improve a sowing."""

from collections.abc import Iterator, Mapping

from games.agricola.rules.components import Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Good, Goods
from games.agricola.rules.powers.power import Power
from games.agricola.rules.terms import Deed, Plowshare
from games.agricola.rules.world import Task
from games.kit import counted


class ExtraFields(Power, frozen=True):
    spaces: tuple[str, ...]
    fields: int
    cost: Goods = {}
    uses: int | None = None

    def plowshares(self, me: Farmer, source: str) -> Iterator[Plowshare]:
        if source in self.spaces and self.tally(me) != self.uses:
            yield Plowshare(self.card, self.fields, self.cost, self.uses is not None)

    def counts(self, me: Farmer, deed: Deed) -> int:
        return deed.used == self.card

    def status(self, me: Farmer) -> str:
        return "" if self.uses is None else f"{counted(self.uses - self.tally(me), 'use')} left"


class CardField(Power, frozen=True):
    crop: Good
    sells_for: Goods = {}
    """What a crop may become as it is harvested here."""

    def grows(self) -> Good:
        return self.crop

    def in_field_phase(self, me: Farmer, reaped: Mapping[str, Good]) -> Iterator[Task]:
        if self.sells_for and self.card in reaped:
            yield self.task(me, Part("take", self.sells_for, pay={self.crop: 1}), optional=True)


class RicherSowing(Power, frozen=True):
    extra: Goods

    def extra_sown(self, crop: Good) -> int:
        return self.extra.get(crop, 0)
