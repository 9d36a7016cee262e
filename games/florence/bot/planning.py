"""A rough plan for the remaining actions: which works to complete, and what to buy for them."""

from collections.abc import Iterator
from typing import NamedTuple

from games.florence.bot.best_work import later_best_work_worth
from games.florence.bot.means import Means, Prospect
from games.florence.bot.worth import CERTAIN, POINT, WORK_VALUE, forgone
from games.florence.rules.components import ACTIONS, BOX, Action

GROWTH = 38
"""What each auction still to come adds to a work."""
URGENCY = 200
"""How much more a purchase counts, as a percentage, for the part that lifts a work to the minimum."""
SLACK = 100
SLACK_PER_AUCTION = 65
"""A work this far below the minimum is given up for lost."""
AUCTION_PRICE = 300
DELAYS = {Action.BUILD: 10, Action.BONUS: 20, Action.FREEDOM: 60, Action.PROFESSION: 100}
"""A purchase that is only planned is worth this much less, as the rivals may get there first."""

_BUILDING = BOX.work_value.building * WORK_VALUE
_FREEDOM = BOX.work_value.freedom * WORK_VALUE
_CARD = BOX.work_value.per_card * WORK_VALUE
_MINIMUMS = {each.number: each.min_wv * WORK_VALUE for each in BOX.rounds}
_PRICES = {action: figures.cost for action, figures in ACTIONS.items()}


class Plan(NamedTuple):
    gain: int
    spending: int
    """In florins, the auctions included."""

    @property
    def net(self) -> int:
        return self.gain - forgone(self.spending)


def best_plan(means: Means) -> Plan:
    """Begins with as many works as there is time for, and drops one for as long as that does better."""
    works: list[Prospect] = []
    actions = means.actions
    for prospect in means.prospects:
        actions -= 1 + prospect.to_draw
        if actions >= 0:
            works.append(prospect)
    best = _Planner(means, works).plan()
    while works:
        works = works[:-1]
        plan = _Planner(means, works).plan()
        if plan.net < best.net:
            break
        best = plan
    return best


class _Planner:
    """Spreads the works over the last rounds, the strongest last, and spends the spare actions greedily."""

    def __init__(self, means: Means, works: list[Prospect]) -> None:
        draws = sum(work.to_draw for work in works)
        auctions = BOX.game.rounds - means.round
        self._means = means
        self._spare_actions = means.actions - len(works) - draws
        self._gain = -draws * DELAYS[Action.PROFESSION]
        self._spending = auctions * AUCTION_PRICE + draws * _PRICES[Action.PROFESSION]
        self._land = means.land

        # A work is known by its index in the two lists. A building or freedom maps to the works it helps.
        self._rounds: list[int] = []
        self._shortfalls: list[int] = []
        self._buildings: dict[str, list[int]] = {}
        self._freedoms: dict[str, list[int]] = {}
        turns = auctions + bool(means.actions_now)
        for index, work in enumerate(sorted(works, key=lambda work: -work.worth)):
            number = BOX.game.rounds - min(index, index * turns // len(works))
            growth = (number - means.round) * GROWTH + draws * _CARD
            self._rounds.append(number)
            self._shortfalls.append(_MINIMUMS[number] - work.worth - growth)
            if work.building in means.buildings:
                self._buildings.setdefault(work.building, []).append(index)
            if work.freedom in means.freedoms:
                self._freedoms.setdefault(work.freedom, []).append(index)
        others = [kind for kind in means.buildings if kind not in self._buildings]
        self._other_buildings = sorted(others, key=means.buildings.__getitem__)

    def plan(self) -> Plan:
        for _ in range(self._spare_actions):
            gain, action, kind = max(self._purchases())
            if gain <= 0:
                break
            self._buy(action, kind)
        for worth in self._means.bonus_held:
            self._lift(self._neediest(), worth)
        return Plan(self._gain + self._works_worth(), self._spending)

    def _purchases(self) -> Iterator[tuple[int, Action, str]]:
        """Each with what it would gain, less its cost."""
        means = self._means
        built = BOX.points.building * POINT - self._cost(means.building_price)
        for kind, works in self._buildings.items():
            if means.buildings[kind] <= self._land:
                yield built + self._help(works, _BUILDING), Action.BUILD, kind
        for kind in self._other_buildings[:1]:
            if means.buildings[kind] <= self._land:
                yield built, Action.BUILD, kind
        for kind, works in self._freedoms.items():
            yield self._help(works, _FREEDOM) - self._cost(_PRICES[Action.FREEDOM]), Action.FREEDOM, kind
        helped = self._help(self._neediest(), means.bonus_to_draw)
        yield helped - self._cost(_PRICES[Action.BONUS]), Action.BONUS, ""

    def _buy(self, action: Action, kind: str) -> None:
        means = self._means
        self._gain -= DELAYS[action]
        self._spending += means.building_price if action is Action.BUILD else _PRICES[action]
        if action is Action.BUILD:
            self._gain += BOX.points.building * POINT
            self._land -= means.buildings[kind]
            if kind in self._buildings:
                self._lift(self._buildings.pop(kind), _BUILDING)
            else:
                self._other_buildings.remove(kind)
        elif action is Action.FREEDOM:
            self._lift(self._freedoms.pop(kind), _FREEDOM)
        else:
            self._lift(self._neediest(), means.bonus_to_draw)

    def _cost(self, price: int) -> int:
        """Florins that would be left over at the end cost nothing."""
        lacking = self._spending + price - self._means.florins
        return forgone(min(price, lacking)) if lacking > 0 else 0

    def _help(self, works: list[int], worth: int) -> int:
        needed = 0
        for work in works:
            if (shortfall := self._shortfalls[work]) > 0:
                needed += min(worth, shortfall)
        return worth * len(works) + needed * URGENCY // CERTAIN

    def _lift(self, works: list[int], worth: int) -> None:
        for work in works:
            self._shortfalls[work] -= worth

    def _neediest(self) -> list[int]:
        """The one work that is furthest from its minimum, if there is any work."""
        return [self._shortfalls.index(max(self._shortfalls))] if self._shortfalls else []

    def _works_worth(self) -> int:
        total, previous = 0, 0
        for number, shortfall in zip(self._rounds, self._shortfalls, strict=True):
            worth = _MINIMUMS[number] - shortfall
            if number != previous:
                worth += later_best_work_worth(margin=-shortfall)
            if shortfall > 0:
                slack = SLACK + SLACK_PER_AUCTION * (number - self._means.round)
                worth = worth * max(0, slack - shortfall) // slack
            total, previous = total + worth, number
        return total
