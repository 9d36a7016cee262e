"""What a card's face states outright: cooking, baking, a workshop, promised goods."""

from collections.abc import Iterator

from games.agricola.rules.components import BOX, Part
from games.agricola.rules.faces import Face, Promising
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.powers.power import Power
from games.agricola.rules.tableau import Tableau
from games.agricola.rules.terms import Rate
from games.agricola.rules.world import Task


class Figures(Power, frozen=True):
    face: Face

    def on_play(self, me: Farmer) -> Iterator[Task]:
        if self.face.promise:
            yield self.task(me, promising(me, self.face.promise))
        if self.face.bake_on_purchase:
            yield self.task(me, Part("bake"), optional=True)

    def any_time_rates(self, tableau: Tableau) -> Iterator[Rate]:
        for good, food in self.face.cook.items():
            yield Rate(good, food, card=self.card, on_fire=True)

    def feeding_rates(self) -> Iterator[Rate]:
        if exchange := self.face.harvest_exchange:
            yield Rate(exchange.good, exchange.food, 1, self.card)

    def baking_rates(self) -> Iterator[Rate]:
        if bake := self.face.bake:
            yield Rate("grain", bake.food, bake.max_grain, self.card, on_fire=bool(self.face.cook))

    def points(self, me: Farmer) -> int:
        steps = self.face.bonus
        return steps.points(me.farm.stock[steps.good]) if steps else 0


def promising(me: Farmer, promise: Promising) -> Part:
    return Part("promise", promise.goods, rounds=promise.due(me.world.round, BOX.game.rounds))


def has_figures(face: Face) -> bool:
    return any((face.cook, face.bake, face.harvest_exchange, face.bonus, face.promise))
