"""Room for animals, what they yield, and more of them."""

from collections.abc import Iterator, Mapping

from games.agricola.rules.components import Do, Part
from games.agricola.rules.faces import step_reached
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Good, Goods, total
from games.agricola.rules.housing import Herd, Pen, any_kind
from games.agricola.rules.powers.power import Power
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Task
from games.kit import counted

_LIKE_PASTURES = ("pasture", "card")


class CardPen(Power, frozen=True):
    holds: int

    def more_pens(self) -> Iterator[Pen]:
        yield Pen("card", (), any_kind(self.holds), mixed=True, card=self.card)


class LargerPastures(Power, frozen=True):
    extra: Goods

    def improve_pens(self, pens: tuple[Pen, ...]) -> tuple[Pen, ...]:
        return tuple(pen.enlarged(Herd.of(self.extra)) if pen.kind in _LIKE_PASTURES else pen for pen in pens)


class LargerStables(Power, frozen=True):
    """Unfenced ones hold at least so many."""

    hold: Goods
    stables: int | None = None

    def improve_pens(self, pens: tuple[Pen, ...]) -> tuple[Pen, ...]:
        chosen = [pen for pen in pens if pen.kind == "stable"][: self.stables]
        least = Herd.of(self.hold)
        return tuple(
            pen._replace(room=Herd(*map(max, pen.room, least))) if pen in chosen else pen for pen in pens
        )


class MixedPastures(Power, frozen=True):
    def improve_pens(self, pens: tuple[Pen, ...]) -> tuple[Pen, ...]:
        return tuple(pen._replace(mixed=True) if pen.kind == "pasture" else pen for pen in pens)


class YieldBySteps(Power, frozen=True):
    animal: Good
    at_least: tuple[int, ...]
    food: tuple[int, ...]

    def in_field_phase(self, me: Farmer, reaped: Mapping[str, Good]) -> Iterator[Task]:
        if food := step_reached(me.farm.stock[self.animal], self.at_least, self.food):
            yield self.gain(me, {"food": food})


class YieldPerHead(Power, frozen=True):
    heads: Goods
    """How many of a kind give 1 food."""

    def in_field_phase(self, me: Farmer, reaped: Mapping[str, Good]) -> Iterator[Task]:
        if food := sum(me.farm.stock[animal] // heads for animal, heads in self.heads.items()):
            yield self.gain(me, {"food": food})


class MoreYoung(Power, frozen=True):
    animal: Good
    parents: int
    born: int

    def young(self, me: Farmer, young: Herd) -> Herd:
        if me.farm.stock[self.animal] < self.parents:
            return young
        return Herd.of({**young.goods, self.animal: self.born})


class ForStables(Power, frozen=True):
    in_turn: tuple[Goods, ...]
    """For the first stable that the farm has, the second and so on."""

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.seat == me.seat and deed.do == "stables":
            built = len(me.farm.yard.stables)
            if goods := total(self.in_turn[built - deed.pieces : built]):
                yield self.gain(me, goods)


class Loan(Power, frozen=True):
    """Each piece that is not repaid costs a point. The tally is 0 until then, and 1 more than was repaid."""

    goods: Goods

    def on_play(self, me: Farmer) -> Iterator[Task]:
        yield self.gain(me, self.goods)

    def at_will(self, me: Farmer) -> Iterator[Part]:
        if not self.tally(me) and not me.farm.fed:
            yield Part("repay", self.goods)

    def grants(self) -> Do:
        return "repay"

    def before_scoring(self, me: Farmer) -> Iterator[Task]:
        if not self.tally(me) and any(me.farm.stock[good] for good in self.goods):
            yield self.task(me, Part("repay", self.goods))

    def counts(self, me: Farmer, deed: Deed) -> int:
        return 1 + sum(deed.goods.values()) if deed.do == "repay" and deed.source == self.card else 0

    def points(self, me: Farmer) -> int:
        return max(0, self.tally(me) - 1) - sum(self.goods.values())

    def status(self, me: Farmer) -> str:
        if not self.tally(me):
            return "Not yet settled"
        return f"Settled, with {counted(-self.points(me), 'point')} lost" if self.points(me) else "Repaid"
