"""Looking one visit ahead: each space, with each likely way to carry it out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.agricola.bot.candidates import candidate_moves
from games.agricola.bot.husbandry import housed
from games.agricola.bot.judging import Judge
from games.agricola.bot.trying import copy_of
from games.agricola.rules.actions import ACTIONS
from games.agricola.rules.actions.action import Job
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.reactions import on_play
from games.agricola.rules.spaces import obstacles, tasks_of
from games.agricola.rules.steps.tasks import open_jobs
from games.agricola.rules.world import Task
from games.kit import IllegalMove, Move


class Plan(NamedTuple):
    worth: int
    move: str
    """The first of its moves. Empty if the first task allows none."""


def place(me: Farmer, judge: Judge) -> str:
    spaces = [space for space in me.world.spaces if not obstacles(me, space)]
    if not spaces:
        return "pass"
    me.farm.at_home -= 1
    best = max(spaces, key=lambda space: best_plan(me, tasks_of(space, me.seat), judge).worth)
    return f"place {best.id}"


def best_plan(me: Farmer, tasks: Sequence[Task], judge: Judge) -> Plan:
    if not tasks:
        return Plan(judge.worth(me), "")
    task, *later = tasks
    plans = [plan for job in open_jobs(me, task) for plan in _plans(job, task, later, judge)]
    if task.optional or not plans:
        plans.insert(0, Plan(best_plan(me, later, judge).worth, "done" if task.optional else ""))
    return max(plans, key=lambda plan: plan.worth)


def _plans(job: Job, task: Task, later: list[Task], judge: Judge) -> Iterator[Plan]:
    # Parts are tried only in their printed order, which halves the search.
    rest = () if task.one_only else task.parts[task.parts.index(job.part) + 1 :]
    if rest:
        later = [replace(task, parts=rest, optional=True), *later]
    for move in candidate_moves(job):
        trial = copy_of(job.me)
        try:
            deed = ACTIONS[job.part.do].play(Job(trial, job.part, job.source), Move(move))
        except IllegalMove:
            continue
        after = housed(Farmer(trial.world, trial.seat), judge)
        granted = on_play(after, deed)
        yield Plan(best_plan(after, [*granted, *later], judge).worth, move)
