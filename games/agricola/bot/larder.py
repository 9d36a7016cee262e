"""How a farm will meet its next feeding and those after it, and what that will cost."""

from typing import NamedTuple

from games.agricola.bot.position import Position
from games.agricola.bot.stock import Curve
from games.agricola.bot.weights import POINT
from games.agricola.rules.components import BOX
from games.agricola.rules.food import food_from
from games.agricola.rules.goods import ANIMALS, GOODS, RESOURCES, Good, Goods

BEGGING = 12 * POINT
"""Far more than the card costs, so that the bot never plans to beg on a player's behalf."""
_GRAIN_PER_BAKE = 2
_FOOD_PER_VISIT = 2


class Menu(NamedTuple):
    eaten: Goods
    worth: int
    """Of the goods and food left, less the trouble of finding what is still missing."""


def menu(position: Position, curves: dict[Good, Curve]) -> Menu:
    """Eat one piece at a time, the cheapest for its food first, while that beats going short."""
    stock, rates = position.farm.stock, position.kitchen.rates
    worths = {good: curve(0) for good, curve in curves.items()}
    edible = {
        good: min(count, rates[good].most or count)
        for good in GOODS
        if good in rates and good in curves and (count := stock[good] + position.ripening.get(good, 0))
    }
    eaten: Goods = {}
    short = position.shortfall
    while short > 0:
        hunger = _hunger(position, short)
        best: tuple[int, Good, int] | None = None
        for good, most in edible.items():
            if (count := eaten.get(good, 0)) < most:
                left, food = curves[good](count + 1), rates[good].food
                gain = hunger - _hunger(position, short - food) - worths[good] + left
                if gain > 0 and (best is None or gain // min(food, short) > best[0]):
                    best = gain // min(food, short), good, left
        if best is None:
            break
        _, good, worths[good] = best
        eaten[good] = eaten.get(good, 0) + 1
        short -= rates[good].food
    return Menu(eaten, sum(worths.values()) - _hunger(position, short))


def _hunger(position: Position, short: int) -> int:
    """Negative for food to spare."""
    weights = position.weights
    if short <= 0:
        useful = min(-short, position.appetite * (position.harvests - 1))
        return -weights.spare_food * useful - weights.next_meal * min(useful, position.appetite)
    if not position.visits:
        return BEGGING * short
    haste = (weights.haste + weights.famine * short) // position.visits
    at_risk = max(0, short - _FOOD_PER_VISIT * (position.visits - 1)) * position.food_is_scarce
    return min(BEGGING * short, short * (weights.missing_food + haste) + weights.scarcity * at_risk)


def food_engine(position: Position) -> int:
    """The means of making food, less the part of the later feedings that they leave uncovered."""
    weights, farm, kitchen = position.weights, position.farm, position.kitchen
    parents = BOX.harvest.parents_needed
    meat = sum(
        kitchen.food_for(good)
        for good in ANIMALS
        if farm.stock[good] >= parents and position.room_for[good] > parents
    )
    fields = sum(crop.good == "grain" for crop in farm.crops.values())
    bread = max(fields, food_from(kitchen.baking, {"grain": min(fields, _GRAIN_PER_BAKE)}))
    crafts = sum(kitchen.food_for(good) for good in RESOURCES)
    uncovered = max(0, position.appetite - meat - bread - crafts)
    dough = food_from(kitchen.baking, {"grain": min(farm.stock["grain"], _GRAIN_PER_BAKE)})
    return (
        weights.cooking * kitchen.can_cook
        + weights.cooking_rate * kitchen.food_for("cattle")
        + weights.baking_rate * (kitchen.baking[0].food if kitchen.baking else 0)
        + weights.workshop_rate * crafts
        + weights.dough * dough
        + weights.bread * bread
        + weights.promise * sum(each.goods.get("food", 0) for each in farm.promises)
        - weights.upkeep * uncovered * (position.harvests - 1)
    )
