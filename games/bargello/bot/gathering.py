"""The moves that bring threads: the starting tray, the Factory Outlet and the Thread Shop."""

from itertools import islice, permutations

from games.bargello.bot.footing import Tray
from games.bargello.bot.position import Position
from games.bargello.bot.stacking import Supply, best_gains
from games.bargello.bot.targets import colours_by_demand, in_turn, targets_of
from games.bargello.rules.components import BOX, Colour
from games.bargello.rules.steps.factory import picks_in_a_row
from games.bargello.rules.threads import in_colour_order, total, written

TARGETS_DROPPED_FOR = 2


def arrange(position: Position) -> str:
    targets, tools = targets_of(position), position.bench.tools

    def promise(tray: Tray) -> list[int]:
        each = (target.promise(target.footing(tray, tools).short) for target in targets)
        return sorted(each, reverse=True)

    best = max(permutations(position.player.tray), key=promise)
    return f"arrange {written(best)}"


def drop(position: Position) -> str:
    """What the next tapestries lack, then an even mix."""
    tray, tools = tuple(position.bench.tray), position.bench.tools
    targets = targets_of(position)
    supply = Supply(position.view.waiting, lambda _: BOX.threads.factory_drop)
    chosen: list[Colour] = []
    for target, _ in islice(in_turn(targets, tray, tools), TARGETS_DROPPED_FOR):
        chosen += supply.towards(target.footing(tray, tools), chosen)
    chosen += supply.filling(colours_by_demand(targets, tray, tools), chosen)
    return f"drop {written(in_colour_order(chosen))}"


def pick(position: Position) -> str:
    view = position.view
    picks = picks_in_a_row(view.workers, view.acting or "", total(view.outlet))
    return f"pick {written(best_gains(position, Supply(view.outlet, lambda _: picks)))}"


def shop(position: Position) -> str:
    gains = best_gains(position, Supply(position.view.shop, position.bench.tools.shop_allowance))
    return f"shop {written(gains)}" if gains else "decline"
