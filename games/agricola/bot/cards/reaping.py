"""What a card will bring at the harvests still to come, and on the scoring pad."""

from functools import cache

from games.agricola.bot.cards.habits import CERTAIN, habits_in
from games.agricola.bot.cards.rehearsal import LAST_ROUND, Rehearsal, Situation, rounded, seated, stand_ins
from games.agricola.bot.weights import POINT
from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import BOX
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import feeding_rates, food_from
from games.agricola.rules.goods import Goods
from games.agricola.rules.powers.power import Power
from games.agricola.rules.scoring import tallies

SCORING_HOOKS = ("points", "points_for_pad", "points_for_anyone")
_RATE_HOOKS = ("any_time_rates", "feeding_rates", "improve_rates")
_HARVEST_HOOKS = ("in_field_phase", "before_feeding", "appetites", "young", "more_pens", "improve_pens")
_USUAL_MEAL: Goods = {"grain": 1, "vegetable": 1, "sheep": 1, "boar": 1}
_COOKER = (next(face.id for face in BOX.major_improvements if face.cook),)
_ANIMAL_PLACE = 3
"""At each harvest."""


def from_harvests(rehearsal: Rehearsal) -> int:
    if not rehearsal.using(*_HARVEST_HOOKS, *_RATE_HOOKS):
        return 0
    now, worth = rehearsal.now, 0
    for each in (each for each in now.harvests if each > now.round):
        for house, odds in now.houses():
            then = Situation(each, now.players, house, now.rooms_in(each), can_bake=now.can_bake)
            worth += _at_harvest(rehearsal._replace(now=then)) * odds // CERTAIN
    return worth


def at_the_end(rehearsal: Rehearsal) -> int:
    """The bonus of a workshop is left out, since it is judged with the goods that earn it."""
    powers, now = rehearsal.using(*SCORING_HOOKS), rehearsal.now
    if not powers or CARDS[rehearsal.card].face.bonus:
        return 0
    earlier = (*stand_ins("occupation", now.occupations), *stand_ins("minor", now.improvements))
    later = (
        *stand_ins("occupation", rounded(now.habits.occupations * 2 // 3)),
        *stand_ins("minor", rounded(now.habits.improvements)),
    )
    worth = 0
    for house, odds in now.houses():
        me = rehearsal.owner(LAST_ROUND, house, earlier)
        me.farm.cards += later
        worth += POINT * _points(Farmer(me.world, me.seat), powers) * odds // CERTAIN
    return worth


def _points(me: Farmer, powers: list[Power]) -> int:
    """Those that anybody may win count for half, since a rival may well be the one."""
    pad = tallies(me)
    own = sum(power.points(me) + power.points_for_pad(me, pad) for power in powers)
    return own + sum(power.points_for_anyone(me) for power in powers) // 2


@cache
def _at_harvest(rehearsal: Rehearsal) -> int:
    me = rehearsal.owner(rehearsal.now.round, beside=_COOKER)
    habits, farm = habits_in(me.world.round, rehearsal.now.players), me.farm.copy()
    farm.cards.remove(rehearsal.card)
    without = seated(farm, rehearsal.now.players, me.world.round)
    cooked = food_from(feeding_rates(me), _USUAL_MEAL) - food_from(feeding_rates(without), _USUAL_MEAL)
    food = without.food_needed() - me.food_needed()
    gains = [task for power in me.powers for task in power.in_field_phase(me, {})]
    chances = [task for power in me.powers for task in power.before_feeding(me)]
    places = sum(pen.room.sheep for pen in me.pens) - sum(pen.room.sheep for pen in without.pens)
    return (
        habits.prices["food"] * (3 * food + cooked) // 3
        + habits.of_tasks(gains)
        + habits.of_tasks(chances) // (1 if rehearsal.now.can_bake else 3)
        + habits.of_goods(me.young.less(without.young).goods)
        + _ANIMAL_PLACE * places
    )
