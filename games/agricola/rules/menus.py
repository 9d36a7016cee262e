"""Which goods to suggest turning into food: those whose loss costs the farm least."""

from collections.abc import Sequence
from itertools import product

from games.agricola.rules.components import BOX, CATEGORIES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import batch_of, convertible, feeding_rates, food_in, paired
from games.agricola.rules.goods import ANIMALS, Goods, some
from games.agricola.rules.housing import Herd
from games.agricola.rules.scoring import CATEGORY_OF
from games.agricola.rules.terms import Rate
from games.agricola.rules.world import Phase

# In hundredths of a point. Before the last harvest, a good is worth more than it scores today.
_POINT = 100
_LATER_USE: Goods = {
    "wood": 35, "clay": 25, "reed": 45, "stone": 50,
    "grain": 60, "vegetable": 110, "sheep": 60, "boar": 90, "cattle": 120,
}  # fmt: skip
_BREEDING_PAIR = 150
_SPARE_FOOD = 5
_TO_MAKE_ROOM = 2
"""How many more pieces than the food calls for are worth trying."""


def suggested_meal(me: Farmer) -> Goods:
    """It begs only if it must. It also cooks an animal that a newborn would replace."""
    return cheapest_food(me, feeding_rates(me), me.food_needed() - me.farm.stock["food"])


def cheapest_food(me: Farmer, rates: Sequence[Rate], wanted: int) -> Goods:
    """Goods for at least this much food, or for as much as can be had."""
    wanted = max(0, wanted)
    spare = 0 if _is_last_meal(me) else _SPARE_FOOD
    # By the food raised, and whether a piece is still waiting for its pair.
    best: dict[tuple[int, int], tuple[int, Goods]] = {(0, 0): (0, {})}
    for group in _groups(me, convertible(rates, me.farm.stock)):
        held, choices = _worth(me, dict.fromkeys(group, 0)), []
        for counts in product(*(range(min(most, wanted + _TO_MAKE_ROOM) + 1) for most in group.values())):
            eaten = dict(zip(group, counts, strict=True))
            batch = batch_of(rates, eaten)
            food = food_in(batch)
            choices.append(
                (eaten, food, paired(batch) % 2, held - _worth(me, eaten) + sum(counts) - food * spare)
            )
        earlier, best = best, {}
        for (raised, was_odd), (loss, goods) in earlier.items():
            for eaten, food, is_odd, more in choices:
                reached = min(wanted, raised + food + (was_odd & is_odd))
                key = reached, (was_odd ^ is_odd if reached < wanted else 0)
                if key not in best or loss + more < best[key][0]:
                    best[key] = (loss + more, goods | eaten)
    return some(best[max(best, key=lambda key: (key[0], -best[key][0]))][1])


def _is_last_meal(me: Farmer) -> bool:
    return me.world.is_last_round and me.world.phase is Phase.FEEDING


def _groups(me: Farmer, edible: Goods) -> list[Goods]:
    """Goods are weighed one by one, but the last young compete for room, so there the animals go together."""
    animals = {good: most for good, most in edible.items() if good in ANIMALS and _is_last_meal(me)}
    return [*({good: most} for good, most in edible.items() if good not in animals), *filter(None, [animals])]


def _worth(me: Farmer, eaten: Goods) -> int:
    """Of what the farm will have of these goods after eating some, and after breeding if that comes next."""
    after = me.supposing(eaten)
    breeds = me.world.phase is Phase.FEEDING and any(good in ANIMALS for good in eaten)
    weighed = ANIMALS if breeds and _is_last_meal(me) else eaten
    return max(
        _worth_of(after, {good: after.farm.stock[good] + litter.goods.get(good, 0) for good in weighed})
        for litter in (after.litters() if breeds else [Herd()])
    )


def _worth_of(me: Farmer, held: Goods) -> int:
    points = sum(power.points(me) for power in me.tableau.scoring)
    later = 0
    for good, count in held.items():
        if good in CATEGORY_OF:
            points += CATEGORIES[CATEGORY_OF[good]].points(count + me.farm.growing(good))
        is_pair = good in ANIMALS and count >= BOX.harvest.parents_needed
        later += count * _LATER_USE[good] + is_pair * _BREEDING_PAIR
    return points * _POINT if _is_last_meal(me) else points * _POINT // 4 + later
