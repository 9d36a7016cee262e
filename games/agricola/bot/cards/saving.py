"""What a card will save on the purchases still to come."""

from collections.abc import Iterator

from games.agricola.bot.cards.habits import CERTAIN
from games.agricola.bot.cards.rehearsal import LAST_ROUND, Rehearsal, Situation
from games.agricola.rules.components import BOX, RENOVATIONS, SPACES, Renovation
from games.agricola.rules.goods import Goods, times, total
from games.agricola.rules.prices import prices
from games.agricola.rules.terms import Purchase

_USUAL_FENCING = 8
_ROOMS_WANTED = 4
_CHOICE_OF_PAYMENT = 15
_IMPROVEMENTS_FOR_EACH_MAJOR = 20
"""About half of those played are major, and there are ten to choose from."""
_RENOVATING = next(space.id for space in SPACES.values() if space.actions[0].do == "renovate")


def from_prices(rehearsal: Rehearsal) -> int:
    if not rehearsal.using("base_prices", "discounts", "swaps", "free_fences", "renovations"):
        return 0
    now = rehearsal.now
    me, habits, worth = rehearsal.owner(now.round), now.habits, 0
    for purchase, printed, often in _purchases(now):
        ways = prices(me, purchase, printed)
        saved = habits.of_goods(printed) - min(habits.of_goods(way.goods) for way in ways)
        worth += (saved + _CHOICE_OF_PAYMENT * (len(ways) > 1)) * often // CERTAIN
    free = sum(power.free_fences() for power in me.powers) * now.can_fence
    worth += free * habits.of_goods(BOX.costs.fence) * habits.fencings // CERTAIN
    if any(step for power in me.powers for step in power.renovations(me, _RENOVATING)):
        skipped = habits.of_goods(_price_of(RENOVATIONS["wood"], now)) + 2 * habits.action
        worth += skipped * habits.to_stone // CERTAIN
    return worth


def _purchases(now: Situation) -> Iterator[tuple[Purchase, Goods, int]]:
    """Each with its printed price, and how often it will be made."""
    habits = now.habits
    rooms = min(habits.rooms, max(CERTAIN // 4, CERTAIN * (_ROOMS_WANTED - now.rooms)))
    for house, odds in now.houses((now.round + LAST_ROUND) // 2 + 1):
        yield Purchase("room", material=house), BOX.costs.room[house], rooms * odds // CERTAIN
    ending = dict(now.houses())
    for step, often in (
        (RENOVATIONS["wood"], CERTAIN - ending.get("wood", 0)),
        (RENOVATIONS["clay"], ending.get("stone", 0)),
    ):
        if now.house in ("wood", step.old):
            yield Purchase("renovation", material=step.new), _price_of(step, now), often
    yield Purchase("stable"), BOX.costs.stable, habits.stables
    yield Purchase("fences"), times(BOX.costs.fence, _USUAL_FENCING), habits.fencings * now.can_fence
    for face in BOX.major_improvements:
        yield Purchase("improvement", face.id), face.cost, habits.improvements // _IMPROVEMENTS_FOR_EACH_MAJOR


def _price_of(step: Renovation, now: Situation) -> Goods:
    return total([times(step.per_room, now.rooms_in(LAST_ROUND)), step.once])
