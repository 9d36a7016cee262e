"""Placing a person and feeding the family, or first using a card that needs no person.

Such a move builds something, or trades for fewer pieces or from a store that runs out, so none can recur
for ever. A loan is left until the rules ask for it, since the animals breed meanwhile.
"""

from collections.abc import Iterator

from games.agricola.bot.candidates import candidate_moves
from games.agricola.bot.husbandry import best_meal, housed, plain_meal
from games.agricola.bot.judging import Judge
from games.agricola.bot.trying import is_understood, tried
from games.agricola.bot.visits import Plan, Planner
from games.agricola.rules.actions import Job
from games.agricola.rules.components import Space
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import RESOURCES, Goods
from games.agricola.rules.prospects import at_will, granted
from games.agricola.rules.spaces import is_free, obstacles
from games.agricola.rules.steps.tasks import open_jobs
from games.agricola.rules.world import Task

_PLAIN_GAIN = 20
"""A smaller one may be no more than an error of judgement."""
_WORTH_PREPARING = ("rooms", "renovate", "growth")


def place(me: Farmer, judge: Judge) -> str:
    planner = Planner(judge)
    if not (visits := visit_worths(me, planner)):
        return "pass"
    worth, chosen = max(visits, key=lambda pair: pair[0])
    best = Plan(worth + _PLAIN_GAIN, f"place {chosen.id}")
    if not (options := list(_free_moves(me))):
        return best.move
    beyond_reach = [
        space
        for space in me.world.spaces
        if space.actions[0].do in _WORTH_PREPARING
        and is_free(me, space)
        and Job(me, space.actions[0], space.id).obstacle
    ]
    as_it_is = judge.worth(me)
    for job, move, after in options:
        after = housed(after, judge)
        in_reach = [space for space in beyond_reach if not Job(after, space.actions[0], space.id).obstacle]
        if judge.worth(after) > as_it_is + _PLAIN_GAIN and not obstacles(after, chosen):
            in_reach.append(chosen)
        for space in in_reach:
            worth = planner.worth_of_visit(after, space)
            if worth > best.worth and is_understood(move, job, granted(me)):
                best = Plan(worth, move)
    return best.move


def visit_worths(me: Farmer, planner: Planner) -> list[tuple[int, Space]]:
    spaces = [space for space in me.world.spaces if not obstacles(me, space)]
    return [(planner.worth_of_visit(me, each), each) for each in _not_outdone(me, spaces)]


def feed(me: Farmer, judge: Judge) -> str:
    merit, meal = best_meal(me, judge)
    best, to_beat = meal.move(me), merit._replace(worth=merit.worth + _PLAIN_GAIN)
    if not (options := list(_free_moves(me))):
        return best
    as_it_is = plain_meal(me, judge)
    for job, move, after in options:
        after = housed(after, judge)
        if plain_meal(after, judge) > as_it_is:
            merit, _ = best_meal(after, judge)
            if merit > to_beat and is_understood(move, job, granted(me)):
                best, to_beat = move, merit
    return best


def _not_outdone(me: Farmer, spaces: list[Space]) -> list[Space]:
    """Without those that only offer less of a building resource than another does."""
    piles = {
        space.id: me.world.piles[space.id]
        for space in spaces
        if len(space.actions) == 1 and space.id in me.world.piles and not space.fee
    }

    def is_outdone(pile: Goods) -> bool:
        return any(
            good in RESOURCES and count < other.get(good, 0)
            for good, count in pile.items()
            for other in piles.values()
        )

    return [space for space in spaces if not is_outdone(piles.get(space.id, {}))]


def _free_moves(me: Farmer) -> Iterator[tuple[Job, str, Farmer]]:
    for job in at_will(me):
        for move in candidate_moves(job) if job.part.do != "repay" else ():
            if outcome := tried(job, move):
                yield job, move, _with_gifts(outcome.me, outcome.tasks)


def _with_gifts(me: Farmer, tasks: tuple[Task, ...]) -> Farmer:
    """Once those of the tasks are done that leave no choice."""
    for task in tasks:
        for job in [] if task.optional else open_jobs(me, task)[:1]:
            if (move := job.action.only_move(job)) and (outcome := tried(job, move)):
                me = outcome.me
    return me
