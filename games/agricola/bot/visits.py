"""Looking one visit ahead: each likely way to carry it out, with all that the player's cards add."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.agricola.bot.candidates import candidate_moves
from games.agricola.bot.husbandry import housed
from games.agricola.bot.judging import Judge
from games.agricola.bot.playing import Shortlist
from games.agricola.bot.trying import copy_of, is_understood, tried
from games.agricola.rules.actions import Job
from games.agricola.rules.actions.playing import PlayCard
from games.agricola.rules.components import Space
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.paying import pay
from games.agricola.rules.prices import Price
from games.agricola.rules.spaces import fee_for, tasks_of
from games.agricola.rules.steps.tasks import jobs_of, open_jobs
from games.agricola.rules.world import Task

_FIRST_CARDS = 2
"""Only so many of the best are tried with a second card, since the pairs are too many."""


class Plan(NamedTuple):
    worth: int
    move: str
    """The first of its moves."""


class Planner:
    """One serves for one decision."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._shortlist = Shortlist()

    def worth_of_visit(self, me: Farmer, space: Space) -> int:
        me = copy_of(me)
        me.farm.at_home -= 1
        if fee := fee_for(me, space):
            pay(me, Price(fee))
        return self._worth_after(me, tasks_of(space, me.seat))

    def answer(self, me: Farmer, due: Sequence[Task], later: Sequence[Task]) -> str | None:
        """Any of the tasks that are `due` may come first."""
        jobs, plans = jobs_of(me, *due), []
        if not open_jobs(me, *(task for task in due if not task.optional)):
            plans.append(Plan(self._worth_after(me, later), "done"))
        for place, task in enumerate(due):
            others = [*due[:place], *due[place + 1 :], *later]
            for job in jobs_of(me, task):
                plans += [
                    each for each in self._plans(job, task, others) if is_understood(each.move, job, jobs)
                ]
        return max(plans, key=lambda plan: plan.worth).move if plans else None

    def _worth_after(self, me: Farmer, tasks: Sequence[Task]) -> int:
        """Of the farm, once the tasks are done in this order and in the best way."""
        if not tasks:
            return self._judge.worth(housed(me, self._judge))
        task, *later = tasks
        worths = [plan.worth for job in jobs_of(me, task) for plan in self._plans(job, task, later)]
        if task.optional or not worths:
            worths.append(self._worth_after(me, later))
        return max(worths)

    def _plans(self, job: Job, task: Task, later: list[Task]) -> Iterator[Plan]:
        # Parts are tried only in their printed order, which halves the search.
        rest = () if task.one_only else task.parts[task.parts.index(job.part) + 1 :]
        if rest:
            later = [replace(task, parts=rest, optional=True), *later]
        if isinstance(job.action, PlayCard):
            must = not task.optional and not task.parts[1:]
            yield from self._card_plans(job, self._shortlist.moves(job, job.action, must), later)
            return
        for move in [] if job.obstacle else candidate_moves(job):
            if outcome := tried(job, move):
                yield Plan(self._worth_after(outcome.me, [*outcome.tasks, *later]), move)

    def _card_plans(self, job: Job, cards: dict[str, str], later: list[Task]) -> Iterator[Plan]:
        """`cards` is by move."""
        found = [
            (Plan(self._worth_after(outcome.me, [*outcome.tasks, *later]), move), outcome)
            for move in cards
            if (outcome := tried(job, move))
        ]
        found.sort(key=lambda each: -each[0].worth)
        as_it_is = self._judge.worth(job.me) if found and job.me.farm.hand else 0
        for plan, _ in found:
            self._shortlist.note(cards[plan.move], plan.worth - as_it_is)
            yield plan
        for plan, outcome in [each for each in found if each[1].second_card][:_FIRST_CARDS]:
            yield Plan(
                self._worth_after(outcome.me, [*outcome.tasks, *outcome.second_card, *later]), plan.move
            )
