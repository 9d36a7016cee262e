"""Trying moves by the real rules, on copies of the world."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.agricola.rules.actions import Job
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.reactions import another_card, on_play, reactions
from games.agricola.rules.steps.tasks import meant_job
from games.agricola.rules.world import Task
from games.kit import IllegalMove, Move


class Outcome(NamedTuple):
    me: Farmer
    tasks: tuple[Task, ...]
    """What the player's cards set off."""
    second_card: tuple[Task, ...]


def copy_of(me: Farmer) -> Farmer:
    """The other farms are shared: a move only hands them food or a card, and neither is judged."""
    world = me.world
    farms = list(world.farms)
    farms[me.seat] = me.farm.copy()
    return Farmer(
        replace(
            world, farms=farms, majors=list(world.majors), gone=list(world.gone), piles=dict(world.piles)
        ),
        me.seat,
    )


def tried(job: Job, move: str) -> Outcome | None:
    """None if the rules refuse it."""
    me = copy_of(job.me)
    try:
        deed = job.action.play(Job(me, job.part, job.source), Move(move))
    except IllegalMove:
        return None
    if deed.played:
        me = Farmer(me.world, me.seat)
    tasks = (*on_play(me, deed), *reactions(me, deed))
    me.count(deed)
    return Outcome(me, tasks, another_card(me, deed))


def is_understood(move: str, job: Job, among: Sequence[Job]) -> bool:
    """Whether the rules would take the move for this job, when others share its verb."""
    try:
        return meant_job(among, Move(move)).part == job.part
    except IllegalMove:
        return False
