"""Carrying out tasks within one turn. Those that fall due together go in the player's order."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from games.agricola.rules.actions import ACTIONS, Job
from games.agricola.rules.components import SPACES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import either
from games.agricola.rules.prospects import after_trading
from games.agricola.rules.reactions import another_card, on_play, reactions
from games.agricola.rules.spaces import may_turn_a_card
from games.agricola.rules.steps.animals import Shelter
from games.agricola.rules.world import Task, World
from games.kit import Automatic, Flow, IllegalMove, Move, Offer, Question, upper_first

_MOST_LISTED = 6


def jobs_of(me: Farmer, *tasks: Task) -> list[Job]:
    return [Job(me, part, task.source) for task in tasks for part in task.parts]


def open_jobs(me: Farmer, *tasks: Task) -> list[Job]:
    return [job for job in jobs_of(me, *tasks) if not job.obstacle]


def apparent_jobs(me: Farmer, task: Task) -> list[Job]:
    """Those that seem open to somebody who cannot see the hand. A trade may yet open one that is optional."""
    hopeful = after_trading(me) if task.optional else me
    return [
        Job(me, part, task.source)
        for part in task.parts
        if ACTIONS[part.do].seems_possible(Job(hopeful, part, task.source))
    ]


class Begin(Automatic[World], tag="begin"):
    """Does the tasks that leave no choice, skips those that plainly cannot be done, and asks the rest."""

    tasks: tuple[Task, ...]

    def run(self, world: World, flow: Flow[World]) -> None:
        me, is_open = Farmer(world, self.tasks[0].seat), False
        for task in self.tasks:
            jobs = apparent_jobs(me, task)
            if len(jobs) == 1 and not task.optional and (only := jobs[0].action.only_move(jobs[0])):
                carry_out(jobs[0], Move(only), flow, _left_after(self.tasks, jobs[0]))
                return
            is_open = is_open or bool(jobs)
        if is_open:
            flow.then(Act(me.seat, self.tasks))


class Act(Question[World], tag="act"):
    tasks: tuple[Task, ...]

    def may_stop(self, world: World) -> bool:
        """A card may set a task that only the hand shows to be impossible."""
        return not self.can_go_on(Farmer(world, self.seat))

    def can_go_on(self, me: Farmer) -> bool:
        """With what must be done."""
        for task in self.tasks:
            if not task.optional and not all(job.obstacle for job in jobs_of(me, task)):
                return True
        return False

    def prompt(self, world: World) -> str:
        # Other players may be shown a prompt, so it must not depend on a hand.
        me = Farmer(world, self.seat)
        return " ".join(_asking(task, jobs) for task in self.tasks if (jobs := apparent_jobs(me, task)))

    def offers(self, world: World) -> Iterator[Offer]:
        reveals = may_turn_a_card(world)
        for job in open_jobs(Farmer(world, self.seat), *self.tasks):
            yield from (replace(offer, reveals=reveals) for offer in job.action.offers(job))
        if self.may_stop(world):
            yield Offer(
                "done", "Do no more" if self.tasks[0].source in SPACES else "No, thanks", reveals=reveals
            )

    def offers_verb(self, world: World, verb: str) -> bool:
        if verb == "done":
            return self.may_stop(world)
        jobs = jobs_of(Farmer(world, self.seat), *self.tasks)
        return any(job.action.verb == verb and not job.obstacle for job in jobs)

    def barred(self, world: World) -> dict[str, str]:
        on_space = self.tasks[0].source in SPACES
        reasons = {
            "done": "You must carry out an action here. Undo takes your person back."
            if on_space
            else f"This cannot be declined. {self.prompt(world)}"
        }
        if not on_space:
            declining = ", or send “done”" if self.may_stop(world) else ""
            reasons |= dict.fromkeys(("place", "feed"), f"Answer this first{declining}. {self.prompt(world)}")
        for job in jobs_of(Farmer(world, self.seat), *self.tasks):
            if obstacle := job.obstacle:
                reasons[job.action.verb] = obstacle.reason
        return reasons

    def forced(self, world: World) -> str | None:
        me = Farmer(world, self.seat)
        return None if any(apparent_jobs(me, task) for task in self.tasks) else "done"

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        if move.verb == "done":
            move.end()
            return
        job = meant_job(jobs_of(Farmer(world, self.seat), *self.tasks), move)
        carry_out(job, move, flow, _left_after(self.tasks, job))


def meant_job(jobs: Iterable[Job], move: Move) -> Job:
    """Of two that would do the same, the first."""
    jobs = [job for job in jobs if job.action.verb == move.verb]
    meant = [job for job in jobs if job.action.is_meant_by(job, move)] if jobs[1:] else jobs
    possible = [job for job in meant if not job.obstacle]
    if meant and not possible and (obstacle := meant[0].obstacle):
        raise IllegalMove(obstacle.reason)
    if not possible or any(job.part != possible[0].part for job in possible):
        wishes = list(dict.fromkeys(job.wish for job in possible or jobs if not job.obstacle))
        raise IllegalMove(f"Choose one: {either(wishes, _MOST_LISTED)}.")
    return possible[0]


def carry_out(job: Job, move: Move, flow: Flow[World], left: tuple[Task, ...] = ()) -> None:
    """`left` are the tasks that were due with this one."""
    deed = job.action.play(job, move)
    me = Farmer(job.me.world, job.me.seat)
    own = _begun(on_play(me, deed), reactions(me, deed))
    for rival in me.rivals:
        if tasks := reactions(rival, deed):
            flow.leave(Begin(tasks))
    me.count(deed)
    flow.say(*job.events)
    if deed.by_person:
        flow.then(*own, Shelter(me.seat), *_begun(another_card(me, deed), left))
    else:
        # Animals from one card wait for any room that another card is about to make.
        flow.then(*own, *_begun(left), Shelter(me.seat))


def _begun(*groups: tuple[Task, ...]) -> list[Begin]:
    return [Begin(tasks) for tasks in groups if tasks]


def _left_after(tasks: Sequence[Task], job: Job) -> tuple[Task, ...]:
    place, done = next(
        (place, task)
        for place, task in enumerate(tasks)
        if task.source == job.source and job.part in task.parts
    )
    rest = () if done.one_only else tuple(part for part in done.parts if part is not job.part)
    return (
        *tasks[:place],
        *([replace(done, parts=rest, optional=True)] if rest else []),
        *tasks[place + 1 :],
    )


def _asking(task: Task, jobs: list[Job]) -> str:
    wishes, on_space = [job.wish for job in jobs], task.source in SPACES
    both = bool(wishes[1:]) and not task.optional and not task.one_only
    wanted = f"{', '.join(wishes)}, or both" if both else either(wishes)
    thanks = jobs[0].action.credit(jobs[0])
    if task.optional:
        return f"You may {'also ' if on_space else ''}{wanted}{thanks}."
    return f"{upper_first(wanted)}{thanks}."
