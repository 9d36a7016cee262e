"""What comes with playing a card, or with some later event."""

from collections.abc import Iterator

from games.agricola.rules.components import Part
from games.agricola.rules.faces import Promising
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods, Material, total
from games.agricola.rules.powers.figures import promising
from games.agricola.rules.powers.power import Power, Timed
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Task


class OnPlay(Timed, frozen=True):
    one_of: tuple[Part, ...]
    optional: bool = False

    def on_play(self, me: Farmer) -> Iterator[Task]:
        if self.is_due(me):
            yield self.task(me, *self.one_of, optional=self.optional)


class AtRoundStart(Timed, frozen=True):
    may: Part
    houses: tuple[Material, ...]
    played_by: int | None = None
    """The last round in which playing the card earns this. Its tally is the round in which it was played."""

    def at_round_start(self, me: Farmer) -> Iterator[Task]:
        if self.is_due(me) and me.farm.house in self.houses and not self._came_late(me):
            yield self.task(me, self.may, optional=True)

    def counts(self, me: Farmer, deed: Deed) -> int:
        return me.world.round if self.played_by and deed.played and deed.played.id == self.card else 0

    def status(self, me: Farmer) -> str:
        return "Played too late" if self._came_late(me) else ""

    def _came_late(self, me: Farmer) -> bool:
        return self.played_by is not None and self.tally(me) > self.played_by


class Once(Power, frozen=True):
    """It pays as soon as its condition holds, which only building can bring about."""

    def reward(self, me: Farmer) -> Part | None:
        raise NotImplementedError

    def on_play(self, me: Farmer) -> Iterator[Task]:
        if not self.tally(me) and (part := self.reward(me)):
            yield self.task(me, part)

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.do in ("rooms", "renovate"):
            yield from self.on_play(me)

    def counts(self, me: Farmer, deed: Deed) -> int:
        return deed.source == self.card

    def status(self, me: Farmer) -> str:
        return "Has paid out" if self.tally(me) else ""


class OnceRenovated(Once, frozen=True):
    promise: Promising

    def reward(self, me: Farmer) -> Part | None:
        return None if me.farm.house == "wood" else promising(me, self.promise)


class OnceSmallest(Once, frozen=True):
    """Every other house has more rooms."""

    rooms: int
    goods: Goods

    def reward(self, me: Farmer) -> Part | None:
        is_smallest = all(len(rival.farm.yard.rooms) > self.rooms for rival in me.rivals)
        if is_smallest and len(me.farm.yard.rooms) == self.rooms:
            return Part("take", self.goods)
        return None


class ForBakingCards(Power, frozen=True):
    """Whenever anybody puts a baking improvement into play."""

    goods: Goods

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.played and deed.played.bake:
            yield self.gain(me, self.goods)


class ForOwnCards(Power, frozen=True):
    later: dict[str, Goods]
    """By card."""
    earlier: int
    """How many pieces a card brings that was in play before this one."""

    def on_play(self, me: Farmer) -> Iterator[Task]:
        owned = (self.later[card] for card in me.farm.cards if card in self.later)
        if goods := total(dict.fromkeys(goods, self.earlier) for goods in owned):
            yield self.gain(me, goods)

    def after_deed(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.seat == me.seat and deed.played and deed.played.id in self.later:
            yield self.gain(me, self.later[deed.played.id])
