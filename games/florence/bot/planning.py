"""A rough plan for the remaining actions: which works to complete, and what to buy for them."""

from typing import NamedTuple

from games.florence.bot.best_work import REWARD
from games.florence.bot.means import Means, Prospect
from games.florence.bot.worth import CERTAIN, POINT, WORK_VALUE, chance, forgone
from games.florence.rules.components import ACTIONS, BOX, Action

GROWTH = 35
LANDSCAPE_GROWTH = 20
"""What each auction adds to a work, and what more if its landscape is lacking."""
URGENCY = 150
"""How much more a purchase counts, as a percentage, for the part that lifts a work to the minimum."""
SLACK = 60
SLACK_PER_AUCTION = 60
"""A work this far below the minimum is given up for lost."""
BEST_WORK_CHANCE = 20
BEST_WORK_PER_VALUE = 5
"""The chance that a work at the minimum is the best of its round, and what each point above adds."""
AUCTION_PRICE = 400
LAST_BUILDING_LAND = 3
"""The last building need not leave room for another, so it fits in less."""
FREEDOM_DELAY = 30
BUILDING_DELAY = 10
PROFESSION_DELAY = 80
"""What is lost by only planning to buy something that the rivals may take first."""

_BUILDING = BOX.work_value.building * WORK_VALUE
_FREEDOM = BOX.work_value.freedom * WORK_VALUE
_LANDSCAPE = BOX.work_value.landscape * WORK_VALUE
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
        self._means = means
        works = sorted(works, key=lambda work: -work.worth)
        draws = sum(work.to_draw for work in works)
        auctions = BOX.game.rounds - means.round
        turns = auctions + bool(means.actions_now)
        self._spare = means.actions - len(works) - draws
        self._gain = -PROFESSION_DELAY * draws
        self._spending = auctions * AUCTION_PRICE + draws * _PRICES[Action.PROFESSION]
        self._land = means.land
        self._rounds: list[int] = []
        self._shortfalls: list[int] = []
        self._buildings: dict[str, list[int]] = {}
        self._freedoms: dict[str, list[int]] = {}
        for index, work in enumerate(works):
            number = BOX.game.rounds - min(index, index * turns // len(works))
            wait = number - means.round
            growth = wait * GROWTH + min(_LANDSCAPE, wait * LANDSCAPE_GROWTH) * work.lacks_landscape
            self._rounds.append(number)
            self._shortfalls.append(_MINIMUMS[number] - work.worth - growth - draws * _CARD)
            if work.building in means.buildings:
                self._buildings.setdefault(work.building, []).append(index)
            if work.freedom in means.freedoms:
                self._freedoms.setdefault(work.freedom, []).append(index)
        others = [kind for kind in means.buildings if kind not in self._buildings]
        self._fillers = sorted(others, key=means.buildings.__getitem__)

    def plan(self) -> Plan:
        for _ in range(self._spare):
            if not self._buy():
                break
        for worth in self._means.bonus_held if self._shortfalls else ():
            self._lift([self._neediest()], worth)
        return Plan(self._gain + self._works_worth(), self._spending)

    def _buy(self) -> bool:
        """Makes the best purchase, if any is worth its price."""
        means, best, choice = self._means, 0, None
        building = BOX.points.building * POINT - self._cost(means.building_price)
        for kind, helped in self._buildings.items():
            if (
                means.buildings[kind] <= self._land + LAST_BUILDING_LAND
                and (gain := building + self._help(helped, _BUILDING)) > best
            ):
                best, choice = gain, (Action.BUILD, kind)
        if self._fillers and means.buildings[self._fillers[0]] <= self._land and building > best:
            best, choice = building, (Action.BUILD, self._fillers[0])
        for kind, helped in self._freedoms.items():
            if (gain := self._help(helped, _FREEDOM) - self._cost(_PRICES[Action.FREEDOM])) > best:
                best, choice = gain, (Action.FREEDOM, kind)
        if (
            self._shortfalls
            and self._help([self._neediest()], means.bonus_to_draw) - self._cost(_PRICES[Action.BONUS]) > best
        ):
            choice = (Action.BONUS, "")
        if choice:
            self._take(*choice)
        return bool(choice)

    def _take(self, action: Action, kind: str) -> None:
        means = self._means
        self._spending += means.building_price if action is Action.BUILD else _PRICES[action]
        if action is Action.BUILD:
            self._gain += BOX.points.building * POINT - BUILDING_DELAY
            self._land -= means.buildings[kind]
            if kind in self._buildings:
                self._lift(self._buildings.pop(kind), _BUILDING)
            else:
                self._fillers.remove(kind)
        elif action is Action.FREEDOM:
            self._gain -= FREEDOM_DELAY
            self._lift(self._freedoms.pop(kind), _FREEDOM)
        else:
            self._lift([self._neediest()], means.bonus_to_draw)

    def _cost(self, price: int) -> int:
        """Florins that would be left over at the end cost nothing."""
        return forgone(max(0, min(price, self._spending + price - self._means.florins)))

    def _help(self, works: list[int], worth: int) -> int:
        needed = 0
        for work in works:
            if (shortfall := self._shortfalls[work]) > 0:
                needed += min(worth, shortfall)
        return worth * len(works) + needed * URGENCY // CERTAIN

    def _lift(self, works: list[int], worth: int) -> None:
        for work in works:
            self._shortfalls[work] -= worth

    def _neediest(self) -> int:
        return self._shortfalls.index(max(self._shortfalls))

    def _works_worth(self) -> int:
        total, previous = 0, 0
        for number, shortfall in zip(self._rounds, self._shortfalls, strict=True):
            worth = _MINIMUMS[number] - shortfall
            if number != previous:
                worth += (
                    REWARD
                    * chance(BEST_WORK_CHANCE - BEST_WORK_PER_VALUE * shortfall // WORK_VALUE)
                    // CERTAIN
                )
            if shortfall > 0:
                slack = SLACK + SLACK_PER_AUCTION * (number - self._means.round)
                worth = worth * max(0, slack - shortfall) // slack
            total, previous = total + worth, number
        return total
