"""Which goods to suggest turning into food: those whose loss costs the farm least."""

from collections.abc import Sequence

from games.agricola.rules.cards import Rate
from games.agricola.rules.components import BOX, CATEGORIES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import convertible, feeding_rates, food_from
from games.agricola.rules.goods import ANIMALS, Good, Goods, some
from games.agricola.rules.scoring import CATEGORY_OF
from games.agricola.rules.world import Phase

# In hundredths of a point. Before the last harvest, a good is worth more than it scores today.
_POINT = 100
_LATER_USE: Goods = {
    "wood": 35, "clay": 25, "reed": 45, "stone": 50,
    "grain": 60, "vegetable": 110, "sheep": 60, "boar": 90, "cattle": 120,
}  # fmt: skip
_BREEDING_PAIR = 150
_SPARE_FOOD = 5


def suggested_meal(me: Farmer) -> Goods:
    """It begs only if it must. It also cooks an animal that a newborn would replace."""
    return cheapest_food(me, feeding_rates(me), me.food_needed() - me.farm.stock["food"])


def cheapest_food(me: Farmer, rates: Sequence[Rate], wanted: int) -> Goods:
    """Goods for at least this much food, or for as much as can be had."""
    wanted = max(0, wanted)
    spare = 0 if _is_last_meal(me) else _SPARE_FOOD
    best: dict[int, tuple[int, Goods]] = {0: (0, {})}
    for good, most in convertible(rates, me.farm.stock).items():
        held = _worth(me, good, 0)
        choices = []
        for count in range(min(most, wanted + 1) + 1):
            food = food_from(rates, {good: count})
            choices.append((count, food, held - _worth(me, good, count) + count - food * spare))
        earlier, best = best, {}
        for raised, (loss, goods) in earlier.items():
            for count, food, more in choices:
                reached = min(wanted, raised + food)
                if reached not in best or loss + more < best[reached][0]:
                    best[reached] = (loss + more, {**goods, good: count})
    return some(best[max(best)][1])


def _is_last_meal(me: Farmer) -> bool:
    return me.world.is_last_round and me.world.phase is Phase.FEEDING


def _worth(me: Farmer, good: Good, eaten: int) -> int:
    """Of what the farm will have of one good after eating some, and after breeding if that comes next."""
    after = me.supposing({good: eaten})
    count = after.farm.stock[good] + after.farm.growing(good)
    if good in ANIMALS and me.world.phase is Phase.FEEDING:
        count += max((litter.goods.get(good, 0) for litter in after.litters()), default=0)

    points = sum(card.bonus(after) for card in after.cards)
    if good in CATEGORY_OF:
        points += CATEGORIES[CATEGORY_OF[good]].points(count)
    if _is_last_meal(me):
        return points * _POINT
    breeds = good in ANIMALS and count >= BOX.harvest.parents_needed
    return points * _POINT // 4 + count * _LATER_USE[good] + breeds * _BREEDING_PAIR
