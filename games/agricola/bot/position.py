"""The facts about a farm on which it is judged."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from games.agricola.bot.weights import Weights, weights_in
from games.agricola.rules.components import BOX
from games.agricola.rules.faces import Bonus
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import baking_rates, feeding_rates
from games.agricola.rules.goods import ANIMALS, Good, Goods
from games.agricola.rules.housing import Herd, Pen
from games.agricola.rules.terms import Rate
from games.agricola.rules.world import Farm, Phase

_ONLY_THE_SCORE = Weights()


class Kitchen(NamedTuple):
    """What a farm's cards make of its goods."""

    rates: dict[Good, Rate]
    """The best for each good, at a harvest."""
    baking: tuple[Rate, ...]
    bonuses: dict[Good, Bonus]

    @classmethod
    def of(cls, me: Farmer) -> "Kitchen":
        return cls(
            {rate.good: rate for rate in reversed(feeding_rates(me))},
            baking_rates(me),
            {card.face.bonus.good: card.face.bonus for card in me.cards if card.face.bonus},
        )

    @property
    def can_cook(self) -> bool:
        return "sheep" in self.rates

    def food_for(self, good: Good) -> int:
        return self.rates[good].food if good in self.rates else 0


@dataclass(slots=True)
class Position:
    farm: Farm
    kitchen: Kitchen
    weights: Weights
    harvests: int
    """Still to come, or under way."""
    visits: int
    """Before the next feeding."""
    shortfall: int
    """Of food at that feeding, if nothing is converted. Negative for food to spare."""
    food_is_scarce: bool
    """The standard game has fewer spaces that give it, and they may be taken."""
    appetite: int
    """At the feedings after it."""
    ripening: Goods
    """What the fields give before that feeding."""
    room_for: Goods
    """How far each kind of animal could grow."""
    pens: tuple[Pen, ...]
    empty_fields: list[tuple[Good, ...]]
    """The crops that each can take."""

    @property
    def wants_room(self) -> bool:
        return len(self.farm.yard.rooms) <= self.farm.people < BOX.limits.people


def position_of(me: Farmer, kitchen: Kitchen) -> Position:
    farm, world, pens = me.farm, me.world, me.pens
    harvest = world.next_harvest
    harvests = len(BOX.game.harvest_after_rounds) - BOX.game.harvest_after_rounds.index(harvest)
    appetite = me.food_needed(grown_up=True)
    needed = me.food_needed() if farm.newborn and harvest == world.round else appetite
    promised = sum(each.goods.get("food", 0) for each in farm.promises if each.round <= harvest)
    ripening: Goods = {"grain": 0, "vegetable": 0}
    if world.phase is Phase.WORK:
        for crop in farm.crops.values():
            ripening[crop.good] += 1
    finished = world.is_last_round and not farm.at_home
    return Position(
        farm=farm,
        kitchen=kitchen,
        weights=_ONLY_THE_SCORE if finished else weights_in(world.round, len(world.farms)),
        harvests=harvests,
        visits=farm.at_home + farm.people * (harvest - world.round),
        shortfall=needed - farm.stock["food"] - promised,
        food_is_scarce=world.variant == "standard",
        appetite=appetite,
        ripening=ripening,
        room_for=_shared_out(pens, me.herd, harvests),
        pens=pens,
        empty_fields=list(me.empty_fields.values()),
    )


@lru_cache(maxsize=4096)
def _shared_out(pens: tuple[Pen, ...], herd: Herd, harvests: int) -> Goods:
    """Each pen goes to the kind with most animals unhoused, and after that with most young to come."""
    room = [0] * len(herd)
    wanted = [count + harvests * (count >= BOX.harvest.parents_needed) for count in herd]

    def claim(kind: int) -> tuple[int, int, int]:
        return max(0, herd[kind] - room[kind]), wanted[kind] - room[kind], kind

    for pen in pens:
        kind = max(range(len(herd)), key=claim)
        room[kind] += pen.room[kind]
    return dict(zip(ANIMALS, room, strict=True))
