"""Placing a worker: find the best use of all that are left, and claim its scarcest space first."""

from collections import Counter
from itertools import combinations_with_replacement

from games.bargello.bot.forecast import Forecast
from games.bargello.bot.position import Position
from games.bargello.rules.components import BOX
from games.bargello.rules.world import Area, area_of, empty_spaces
from games.kit import Dice

WHIM = 30
"""The most that chance adds to an area, so that the bot cannot be read too easily."""
POPULARITY = {Area.FACTORY: 4, Area.COMMISSIONS: 4, Area.SHOP: 5, Area.UPGRADES: 2, Area.WORKSHOP: 6}


def place(position: Position, dice: Dice, whim: int = WHIM) -> str:
    view = position.view
    empty = empty_spaces(len(view.players), view.workers)
    room = Counter(map(area_of, empty))
    placed = [area_of(space) for space, seat in view.workers.items() if seat == position.seat]
    in_hand = BOX.players[len(view.players)].workers - len(placed)

    forecast = Forecast(position)
    whims = {area: dice.roll(whim + 1) for area in Area}
    plans = [
        plan
        for plan in combinations_with_replacement(Area, in_hand)
        if all(plan.count(area) <= room[area] for area in plan)
    ]
    best = max(plans, key=lambda plan: forecast.value([*placed, *plan]) + sum(whims[area] for area in plan))
    area = max(best, key=lambda area: 100 * POPULARITY[area] * best.count(area) // room[area])
    return f"place {next(space for space in empty if area_of(space) is area).lower()}"
