"""What a farm's house, family and land promise beyond their score."""

from games.agricola.bot.position import Position
from games.agricola.rules.components import BOX, RENOVATIONS
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.fences import fences_used
from games.agricola.rules.goods import ANIMALS, beyond

_FIRST_FIELDS = 2
_USEFUL_FIELDS = 5
_USEFUL_PLACES = 16
_FENCES_WORTH_A_VISIT = 6


def household(position: Position) -> int:
    weights, farm = position.weights, position.farm
    rooms = len(farm.yard.rooms)
    spare = min(rooms, BOX.limits.people) - farm.people
    can_build = position.wants_room and not beyond(BOX.costs.room[farm.house], farm.stock)
    step = RENOVATIONS.get(farm.house)
    can_renovate = step is not None and farm.stock[step.new] >= rooms and not beyond(step.once, farm.stock)
    return (
        weights.person * farm.people
        + weights.third_person * (farm.people > BOX.setup.people)
        + weights.fifth_person * (farm.people == BOX.limits.people)
        + weights.room * min(rooms, BOX.limits.people)
        + weights.fifth_room * (rooms >= BOX.limits.people)
        + weights.spare_room * (spare > 0)
        + weights.second_spare_room * (spare > 1)
        + weights.can_build * can_build
        + weights.can_renovate * can_renovate * rooms
        + weights.clay_house * (farm.house != "wood")
        + weights.stone_house * (farm.house == "stone")
    )


def land(position: Position) -> int:
    weights, farm = position.weights, position.farm
    yard = farm.yard
    places = [pen.room.sheep for pen in position.pens]
    nurseries = min(len(ANIMALS), sum(count > BOX.harvest.parents_needed for count in places))
    fences = min(farm.stock["wood"], BOX.limits.fences - fences_used(yard))
    return (
        weights.field * min(len(yard.fields), _USEFUL_FIELDS)
        + weights.first_fields * min(len(yard.fields), _FIRST_FIELDS)
        + weights.one_field * (len(yard.fields) == 1)
        + weights.extra_field * max(0, len(yard.fields) - _USEFUL_FIELDS)
        + weights.sown_field * len(farm.crops)
        + weights.pasture * len(yard.pastures)
        + weights.first_pasture * bool(yard.pastures)
        + weights.pasture_square * sum(map(len, yard.pastures))
        + weights.stable * len(yard.stables)
        + weights.nursery * nurseries
        + weights.animal_place * min(sum(places), _USEFUL_PLACES)
        + weights.big_fencing * max(0, fences - _FENCES_WORTH_A_VISIT)
    )


def turn_order(position: Position, me: Farmer) -> int:
    weights, farm = position.weights, position.farm
    ahead = (me.seat - me.world.start_player) % len(me.world.farms)
    if ahead:
        return -weights.player_ahead * ahead
    would_grow = farm.people < min(len(farm.yard.rooms), BOX.limits.people)
    return weights.start_player + weights.first_to_grow * would_grow
