"""Carrying out a task, part by part, within one turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.agricola.rules.actions import ACTIONS
from games.agricola.rules.actions.action import Job
from games.agricola.rules.cards import CARDS
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.spaces import may_turn_a_card
from games.agricola.rules.steps.animals import Shelter
from games.agricola.rules.world import Task, World
from games.kit import Automatic, Flow, IllegalMove, Move, Offer, Question
from games.kit.notation import listed


def jobs_of(me: Farmer, task: Task) -> list[Job]:
    return [Job(me, part, task.source) for part in task.parts]


def open_jobs(me: Farmer, task: Task) -> list[Job]:
    return [job for job in jobs_of(me, task) if ACTIONS[job.part.do].obstacle(job) is None]


def _apparent_jobs(me: Farmer, task: Task) -> list[Job]:
    """Those that seem open to somebody who cannot see the hand."""
    return [job for job in jobs_of(me, task) if ACTIONS[job.part.do].seems_possible(job)]


class Begin(Automatic[World], tag="begin"):
    """Skips a task that plainly cannot be done, does one that leaves no choice, and asks about any other."""

    task: Task

    def run(self, world: World, flow: Flow[World]) -> None:
        task = self.task
        jobs = _apparent_jobs(Farmer(world, task.seat), task)
        if not jobs:
            return
        if len(jobs) == 1 and not task.optional and (only := ACTIONS[jobs[0].part.do].only_move(jobs[0])):
            _carry_out(task, jobs[0], Move(only), flow)
        else:
            flow.then(Act(task.seat, task))


class Act(Question[World], tag="act"):
    task: Task

    def may_stop(self, world: World) -> bool:
        """A card may set a task that only the hand shows to be impossible."""
        return self.task.optional or not open_jobs(Farmer(world, self.seat), self.task)

    def can_go_on(self, me: Farmer) -> bool:
        return bool(open_jobs(me, self.task))

    def prompt(self, world: World) -> str:
        me = Farmer(world, self.seat)
        # Other players may be shown a prompt, so it must not depend on a hand.
        wishes = [ACTIONS[job.part.do].wish(job) for job in _apparent_jobs(me, self.task)]
        if not wishes:
            return "There is nothing more that you can do here."
        both = bool(wishes[1:]) and not self.task.optional and not self.task.one_only
        wanted = f"{', '.join(wishes)}, or both" if both else _either(wishes)
        card = CARDS.get(self.task.source)
        thanks = f", thanks to the {card.name}" if card else ""
        if self.task.optional:
            return f"You may {'' if card else 'also '}{wanted}{thanks}."
        return f"{wanted.capitalize()}{thanks}."

    def offers(self, world: World) -> Iterator[Offer]:
        reveals = may_turn_a_card(world)
        for job in open_jobs(Farmer(world, self.seat), self.task):
            yield from (replace(offer, reveals=reveals) for offer in ACTIONS[job.part.do].offers(job))
        if self.may_stop(world):
            yield Offer("done", "Do no more", reveals=reveals)

    def barred(self, world: World) -> dict[str, str]:
        reasons = {"done": "You must carry out an action here. Undo takes your person back."}
        for job in jobs_of(Farmer(world, self.seat), self.task):
            if obstacle := ACTIONS[job.part.do].obstacle(job):
                reasons[ACTIONS[job.part.do].verb] = obstacle.reason
        return reasons

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        if move.verb == "done":
            move.end()
            return
        jobs = [
            job
            for job in jobs_of(Farmer(world, self.seat), self.task)
            if ACTIONS[job.part.do].verb == move.verb
        ]
        meant = [job for job in jobs if ACTIONS[job.part.do].is_meant_by(job, move)] if jobs[1:] else jobs
        if len(meant) != 1:
            raise IllegalMove(f"Choose one: {_either([ACTIONS[job.part.do].wish(job) for job in jobs])}.")
        if obstacle := ACTIONS[meant[0].part.do].obstacle(meant[0]):
            raise IllegalMove(obstacle.reason)
        _carry_out(self.task, meant[0], move, flow)


def _either(wishes: list[str]) -> str:
    """Commas keep the "and" of one wish apart from the "or" between them."""
    return ", or ".join(wishes) if any(" and " in wish for wish in wishes) else listed(wishes, "or")


def _carry_out(task: Task, job: Job, move: Move, flow: Flow[World]) -> None:
    world = job.me.world
    deed = ACTIONS[job.part.do].play(job, move)
    following = list(CARDS[deed.card].on_play(Farmer(world, task.seat))) if deed.card else []
    for seat in world.seats_from(task.seat):
        owner = Farmer(world, seat)
        following += [each for card in owner.cards for each in card.after_deed(owner, deed)]
    rest = tuple(part for part in task.parts if part is not job.part)
    if rest and not task.one_only:
        following.append(replace(task, parts=rest, optional=True))
    flow.say(*job.events)
    flow.then(Shelter(task.seat), *map(Begin, following))
