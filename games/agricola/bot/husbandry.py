"""Choosing which animals to keep, what to eat at a harvest, and which young are born."""

from typing import NamedTuple

from games.agricola.bot.judging import Judge, score
from games.agricola.bot.trying import copy_of
from games.agricola.rules.components import Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import any_time_rates, convertible, feeding_rates, food_from
from games.agricola.rules.goods import ANIMALS, beyond, total, written
from games.agricola.rules.housing import Herd, largest_herds
from games.agricola.rules.menus import suggested_meal
from games.agricola.rules.steps.animals import keeping_move, parted_with
from games.agricola.rules.steps.feeding import Meal
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Phase


class Merit(NamedTuple):
    fed: int
    """Less than 0 by the food that is begged."""
    worth: int


def housed(me: Farmer, judge: Judge) -> Farmer:
    """The player, once any animals that do not fit are gone."""
    if not me.is_crowded:
        return me
    choices = [_keeping(me, kept) for kept in largest_herds(me.pens, me.herd)]
    return max(choices, key=judge.worth) if choices[1:] else choices[0]


def keep(me: Farmer, judge: Judge) -> str:
    return keeping_move(housed(me, judge).herd)


def best_meal(me: Farmer, judge: Judge) -> tuple[Merit, Meal]:
    """It begs only for what nothing on the farm can provide."""
    return max(((_merit(me, meal, judge), meal) for meal in _meals(me, judge)), key=lambda pair: pair[0])


def plain_meal(me: Farmer, judge: Judge) -> Merit:
    """A quick guess at how well the farm can feed."""
    return _merit(me, Meal(judge.meal(me), {}), judge)


def breed(me: Farmer, judge: Judge) -> str:
    return f"breed {written(max(me.litters(), key=lambda litter: _worth_with(me, litter, judge)).goods)}"


def _merit(me: Farmer, meal: Meal, judge: Judge) -> Merit:
    fed = meal.after(me)
    missing = max(0, me.food_needed() - fed.farm.stock["food"])
    fed.count(Deed(me.seat, Part("convert"), "", meal.converted))
    fed.farm.stock["food"] = max(0, fed.farm.stock["food"] - me.food_needed())
    return Merit(-missing, max(_worth_with(fed, litter, judge) for litter in fed.litters()))


def _keeping(me: Farmer, kept: Herd) -> Farmer:
    cooked, _ = parted_with(me, kept)
    return me.supposing(me.herd.less(kept).goods, {"food": food_from(any_time_rates(me), cooked)})


def _meals(me: Farmer, judge: Judge) -> list[Meal]:
    """Two that are just enough, and each with one piece more: for a workshop, or to make room for young."""
    edible = convertible(feeding_rates(me), me.farm.stock)
    meals = []
    for goods in (judge.meal(me), suggested_meal(me)):
        meals.append(Meal(goods, {}))
        meals += [Meal(total([goods, {good: 1}]), {}) for good in beyond(edible, goods)]
        meals += [Meal(goods, {good: 1}) for good in ANIMALS if me.farm.stock[good] and good not in edible]
    return meals


def _worth_with(fed: Farmer, litter: Herd, judge: Judge) -> int:
    """As the next round begins, or the game ends."""
    me = copy_of(fed)
    me.farm.gain(litter.goods)
    if me.world.is_last_round:
        return score(me)
    me.world.round, me.world.phase = me.world.round + 1, Phase.WORK
    me.farm.at_home, me.farm.newborn, me.farm.fed = me.farm.people, 0, False
    return judge.worth(me)
