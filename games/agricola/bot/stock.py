"""What a farm's goods are worth, each kind by itself, so that the cost of eating some is easily found."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from games.agricola.bot.position import Position
from games.agricola.bot.weights import POINT
from games.agricola.rules.components import BOX, CATEGORIES, RENOVATIONS
from games.agricola.rules.fences import fences_used
from games.agricola.rules.goods import Good
from games.agricola.rules.scoring import CATEGORY_OF

Curve: TypeAlias = Callable[[int], int]
"""The worth of one kind of good once so many pieces have been eaten."""
Use: TypeAlias = tuple[int, int]
"""How many pieces it takes, and what it adds to the worth of each."""

_HANDY_WOOD, _HANDY_CLAY, _HANDY_REED, _HANDY_STONE = 8, 5, 3, 3
_CLAY_FOR_COOKING = 3
_HANDY_SEED = 2


def curves(position: Position) -> dict[Good, Curve]:
    """For each kind that the farm has."""
    weights, stock = position.weights, position.farm.stock
    found = {
        good: _resource(position, good, each, uses)
        for good, (each, uses) in _resource_uses(position).items()
        if stock[good]
    }
    empty = sum("vegetable" in crops for crops in position.empty_fields)
    left = len(position.empty_fields) - min(empty, stock["vegetable"])
    for_grain = min(left, sum("grain" in crops for crops in position.empty_fields))
    found["grain"] = _crop(
        position,
        "grain",
        weights.grain,
        weights.first_grain,
        [(_HANDY_SEED, weights.held_grain), (for_grain, weights.seed_grain)],
    )
    found["vegetable"] = _crop(
        position,
        "vegetable",
        weights.vegetable,
        weights.first_vegetable,
        [(_HANDY_SEED, weights.held_vegetable), (empty, weights.seed_vegetable)],
    )
    found["sheep"] = _animal(position, "sheep", weights.sheep)
    found["boar"] = _animal(position, "boar", weights.boar)
    found["cattle"] = _animal(position, "cattle", weights.cattle)
    return found


def _resource_uses(position: Position) -> dict[Good, tuple[int, list[Use]]]:
    weights, farm = position.weights, position.farm
    fences = BOX.limits.fences - fences_used(farm.yard)
    cooking = 0 if position.kitchen.can_cook else _CLAY_FOR_COOKING
    uses: dict[Good, tuple[int, list[Use]]] = {
        "wood": (weights.wood, [(_HANDY_WOOD, weights.handy_wood), (fences, weights.fence_wood)]),
        "clay": (weights.clay, [(_HANDY_CLAY, weights.handy_clay), (cooking, weights.cooking_clay)]),
        "reed": (weights.reed, [(_HANDY_REED, weights.handy_reed)]),
        "stone": (weights.stone, [(_HANDY_STONE, weights.handy_stone)]),
    }
    if position.wants_room:
        for good, count in BOX.costs.room[farm.house].items():
            uses[good][1].append((count, weights.room_reed if good == "reed" else weights.room_material))
    if step := RENOVATIONS.get(farm.house):
        each = weights.renovation_clay if step.new == "clay" else weights.renovation_stone
        uses[step.new][1].append((len(farm.yard.rooms), each))
        uses["reed"][1].append((step.once["reed"], weights.renovation_reed))
    return uses


def _resource(position: Position, good: Good, each: int, uses: list[Use]) -> Curve:
    held, bonus = position.farm.stock[good], position.kitchen.bonuses.get(good)

    def worth(eaten: int) -> int:
        left = held - eaten
        points = bonus.points(left) * (POINT + position.weights.bonus_point) if bonus else 0
        return points + each * left + _served(uses, left)

    return worth


def _crop(position: Position, good: Good, each: int, first: int, uses: list[Use]) -> Curve:
    held, ripening = position.farm.stock[good], position.ripening[good]
    owned = held + position.farm.growing(good)

    def worth(eaten: int) -> int:
        left, seed = owned - eaten, min(held, held + ripening - eaten)
        points = _points(good, left) * (POINT + position.weights.crop_point)
        return points + each * min(left, _most_useful(good)) + first * (left > 0) + _served(uses, seed)

    return worth


def _animal(position: Position, good: Good, each: int) -> Curve:
    weights, held, room = position.weights, position.farm.stock[good], position.room_for[good]

    def worth(eaten: int) -> int:
        left = held - eaten
        points = _points(good, left)
        today = points * (POINT + weights.animal_point) + each * left
        if left < BOX.harvest.parents_needed:
            return today + weights.lone_animal * left
        young = max(0, min(position.harvests, room - left))
        to_come = (_points(good, left + young) - points) * (POINT + weights.unborn_point)
        return today + to_come + weights.pair + weights.young * young + weights.next_young * (young > 0)

    return worth


def _served(uses: list[Use], held: int) -> int:
    return sum(worth * min(held, count) for count, worth in uses)


@cache
def _points(good: Good, count: int) -> int:
    return CATEGORIES[CATEGORY_OF[good]].points(count)


@cache
def _most_useful(good: Good) -> int:
    """Enough for full marks, with some to eat."""
    return CATEGORIES[CATEGORY_OF[good]].at_least[-1] + _HANDY_SEED
