"""A rough value for a round, from the areas where the bot's workers stand."""

from collections.abc import Sequence
from itertools import islice

from games.bargello.bot.commissions import source_values
from games.bargello.bot.equipment import equipment_values
from games.bargello.bot.position import Position
from games.bargello.bot.targets import THREAD, in_turn, targets_of
from games.bargello.rules.components import BOX
from games.bargello.rules.threads import total
from games.bargello.rules.world import Area, area_of, open_spaces, workers_in_play

CONSTRUCTION_SHARE = 130
COMMISSION_SHARE = 70
OUTLET_USEFUL_SHARE = 60
"""The percentage of outlet threads that turn out to be of use."""
THREAD_FOR_LATER = 40
MOST_THREADS_FOR_LATER = 5
FIRST_CARD_IN_HAND = 100
TAPESTRIES_FORESEEN = 3
PLACEMENTS_PER_RIVAL = 5
"""About one in this many of the workers still to be placed will go to the Factory Outlet."""


class Forecast:
    def __init__(self, position: Position) -> None:
        self._position = position
        view, bench = position.view, position.bench
        turns = in_turn(targets_of(position), tuple(bench.tray), bench.tools, BOX.threads.shop_take)
        self._tapestries = list(islice(turns, TAPESTRIES_FORESEEN))
        self._equipment = sorted(equipment_values(position).values(), reverse=True)
        self._commission = max(source_values(position).values(), default=0) * COMMISSION_SHARE // 100
        self._commissions_left = view.commission_deck + len(view.commission_pile)
        self._rivals = [area_of(space) for space, seat in view.workers.items() if seat != position.seat]

    def value(self, areas: Sequence[Area]) -> int:
        bought = self._from_shop(areas.count(Area.SHOP))
        picked = self._from_outlet(areas.count(Area.FACTORY))
        useful = bought + picked * OUTLET_USEFUL_SHARE // 100
        commissions = max(0, self._commissions_left - self._rivals.count(Area.COMMISSIONS))
        equipment = self._equipment[self._rivals.count(Area.UPGRADES) :]
        return (
            THREAD * (bought + picked)
            + self._workshop_value(areas.count(Area.WORKSHOP), useful)
            + self._commission * min(commissions, areas.count(Area.COMMISSIONS))
            + sum(equipment[: areas.count(Area.UPGRADES)])
        )

    def _workshop_value(self, workers: int, threads: int) -> int:
        value = 0
        for target, short in self._tapestries[:workers]:
            if short > threads:
                value += 0 if self._position.player.hand else FIRST_CARD_IN_HAND
                break
            value += target.worth * CONSTRUCTION_SHARE // 100
            threads -= short
        if self._position.to_come > 1:
            value += THREAD_FOR_LATER * min(threads, MOST_THREADS_FOR_LATER)
        return value

    def _from_shop(self, workers: int) -> int:
        take = BOX.threads.shop_take
        stock = max(0, total(self._position.view.shop) - take * self._rivals.count(Area.SHOP))
        return min(stock, workers * (take + len(self._position.bench.tools.baskets)))

    def _from_outlet(self, workers: int) -> int:
        view = self._position.view
        dropped = min(BOX.threads.factory_drop, total(view.waiting))
        if not (workers and dropped):
            return 0
        fallen = _likely(dropped, BOX.tower.new_falls) + _likely(view.in_tower, BOX.tower.lodged_falls)

        players = len(view.players)
        unplaced = workers_in_play(players) - BOX.players[players].workers - len(self._rivals)
        rivals = self._rivals.count(Area.FACTORY) + unplaced // PLACEMENTS_PER_RIVAL
        spaces = sum(area_of(space) is Area.FACTORY for space in open_spaces(players))
        return fallen * workers // min(spaces, workers + rivals)


def _likely(threads: int, odds: tuple[int, int]) -> int:
    chances, sides = odds
    return threads * chances // sides
