"""Bonus points."""

from collections.abc import Mapping
from typing import Literal

from games.agricola.rules.components import BOX, CATEGORIES
from games.agricola.rules.faces import step_reached
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Material
from games.agricola.rules.powers.power import Power
from games.agricola.rules.terms import Tally


class ForHouse(Power, frozen=True):
    vp: dict[Material, int]
    per_room: bool = False

    def points(self, me: Farmer) -> int:
        return self.vp.get(me.farm.house, 0) * (len(me.farm.yard.rooms) if self.per_room else 1)


class BySteps(Power, frozen=True):
    of: Literal["pasture_squares", "improvements", "tally"]
    at_least: tuple[int, ...]
    vp: tuple[int, ...]

    def points(self, me: Farmer) -> int:
        match self.of:
            case "pasture_squares":
                count = sum(map(len, me.farm.yard.pastures))
            case "improvements":
                count = len(me.improvements)
            case "tally":
                count = self.tally(me)
        return step_reached(count, self.at_least, self.vp)


class ForLaterOccupations(Power, frozen=True):
    def points(self, me: Farmer) -> int:
        return sum(card.occupations for card in me.cards[me.farm.cards.index(self.card) + 1 :])


class ForMostOccupations(Power, frozen=True):
    vp: int

    def points_for_anyone(self, player: Farmer) -> int:
        return self.vp if all(player.occupations >= rival.occupations for rival in player.rivals) else 0


class ForMostAnimals(Power, frozen=True):
    vp: dict[str, int]
    """By the number of players."""

    def points(self, me: Farmer) -> int:
        leads = all(me.herd.covers(rival.herd) for rival in me.rivals)
        return self.vp.get(str(len(me.world.farms)), 0) if leads else 0


class FreeBegging(Power, frozen=True):
    cards: int

    def points(self, me: Farmer) -> int:
        return -BOX.scoring.each.begging_card * min(self.cards, me.farm.begging)


class ForFullMarks(Power, frozen=True):
    def points_for_pad(self, me: Farmer, pad: Mapping[str, Tally]) -> int:
        full = sum(pad[name].points == category.vp[-1] for name, category in CATEGORIES.items())
        return full + (pad["fenced_stables"].number == BOX.limits.stables)


class CancelsLosses(Power, frozen=True):
    """All but those for unused squares and begging."""

    def points_for_pad(self, me: Farmer, pad: Mapping[str, Tally]) -> int:
        lines = [*(pad[name].points for name in CATEGORIES), *(power.points(me) for power in me.powers)]
        return -sum(points for points in lines if points < 0)
