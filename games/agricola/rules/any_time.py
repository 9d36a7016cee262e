"""What is open in and out of turn: converting goods, letting animals go, and what cards allow at will."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.agricola.rules import converting
from games.agricola.rules.actions import ACTIONS, Job
from games.agricola.rules.components import Do
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import beyond
from games.agricola.rules.prospects import at_will, granted
from games.agricola.rules.spaces import may_turn_a_card
from games.agricola.rules.steps.animals import House
from games.agricola.rules.steps.feeding import Breed
from games.agricola.rules.steps.tasks import Act, carry_out, meant_job, open_jobs
from games.agricola.rules.world import Phase, World
from games.kit import Flow, IllegalMove, Move, Offer, Question, State

_CLOSED = "Nothing is converted once the last breeding phase has begun."
_BUILDING = ("rooms", "renovate")
_KINDS = {
    action.verb: [do for do in ACTIONS if ACTIONS[do].verb == action.verb] for action in ACTIONS.values()
}


def may_be(world: World, seat: int, verb: str) -> bool:
    if verb in converting.VERBS:
        return True
    return verb in _KINDS and any(do in Farmer(world, seat).tableau.grants for do in _KINDS[verb])


def offers(state: State[World], seat: int) -> list[Offer]:
    me, question = Farmer(state.world, seat), state.agenda.question(seat)
    if _is_closed(state.world, seat) or isinstance(question, House):
        return []
    jobs = [job for job in at_will(me) if not _bad_moment(state, job)]
    found = converting.offers(me)
    if not jobs and not found:
        return []
    if guard := _guard(state.world, question):
        found = converting.offers(me, guard)
    for job in jobs:
        found += _unstranding(job, guard) if guard else job.action.offers(job)
    # Parting with the last thing that an optional action could use ends that action.
    ends_round = isinstance(question, Act) and not guard and may_turn_a_card(state.world)
    return [replace(offer, reveals=True) for offer in found] if ends_round else found


def barred(state: State[World], seat: int) -> dict[str, str]:
    """Where animals are waiting to be housed, `convert` and `release` answer that question instead."""
    me, question = Farmer(state.world, seat), state.agenda.question(seat)
    reasons = {}
    for do in me.tableau.grants:
        if do in ACTIONS and ACTIONS[do].verb not in _asked(question):
            reasons[ACTIONS[do].verb] = _why_not(state, me, do)
    if isinstance(question, House):
        return reasons
    if _is_closed(state.world, seat):
        return dict.fromkeys([*converting.VERBS, *reasons], _CLOSED)
    reasons |= converting.barred(me)
    if question and converting.STRANDED in reasons.values():
        stranded = f"{converting.STRANDED} {question.prompt(state.world)}"
        return {
            verb: stranded if reason == converting.STRANDED else reason for verb, reason in reasons.items()
        }
    return reasons


def play(state: State[World], seat: int, move: Move, flow: Flow[World]) -> None:
    me, question = Farmer(state.world, seat), state.agenda.question(seat)
    guard = _guard(state.world, question)
    if move.verb in converting.VERBS:
        flow.say(converting.play(me, move, guard))
        return
    job = meant_job(_timely(state, me), move)
    if guard and not guard(_after(job, move.copy())):
        raise IllegalMove(converting.STRANDED)
    carry_out(job, move, flow)


def _timely(state: State[World], me: Farmer) -> list[Job]:
    """Those that the moment allows. Some may have an obstacle."""
    return [job for job in granted(me) if not _bad_moment(state, job)]


def _asked(question: Question[World] | None) -> set[str]:
    tasks = question.tasks if isinstance(question, Act) else ()
    return {ACTIONS[part.do].verb for task in tasks for part in task.parts}


def _bad_moment(state: State[World], job: Job) -> str:
    seat, agenda = job.me.seat, state.agenda
    question = agenda.question(seat)
    if isinstance(question, House | Breed):
        return "Settle your animals first."
    interrupts = job.part.do in _BUILDING and any(
        isinstance(step, Act) and step.seat == seat for step in agenda.stack
    )
    if interrupts or job.action.verb in _asked(question):
        return f"The {job.card_name} cannot be used in the middle of an action."
    return ""


def _why_not(state: State[World], me: Farmer, do: Do) -> str:
    jobs = [job for job in granted(me) if job.part.do == do]
    cards = me.tableau.grants[do]
    if not jobs:
        return " ".join(["Your cards do not allow that now.", *cards])
    if moment := _bad_moment(state, jobs[0]):
        return moment
    reasons = {obstacle.reason if (obstacle := job.obstacle) else converting.STRANDED for job in jobs}
    if len(reasons) == 1 or converting.STRANDED in reasons:
        return converting.STRANDED if converting.STRANDED in reasons else reasons.pop()
    return " ".join(["You can make none of those now.", *cards])


def _after(job: Job, move: Move) -> Farmer:
    trial = job.me.supposing({})
    job.action.play(Job(trial, job.part, job.source), move)
    return trial


def _unstranding(job: Job, guard: converting.Guard) -> Iterator[Offer]:
    for offer in job.action.offers(job):
        if all(guard(_after(job, Move(text))) for text in offer.examples()):
            yield offer


def _guard(world: World, question: Question[World] | None) -> converting.Guard | None:
    """It also keeps a good from being eaten while a card is offering food for it."""
    if not isinstance(question, Act):
        return None
    if not question.may_stop(world):
        return question.can_go_on
    sales = [
        job.part.pay
        for job in open_jobs(Farmer(world, question.seat), *question.tasks)
        if "food" in job.part.goods and job.part.pay
    ]
    return (lambda me: not any(beyond(pay, me.farm.stock) for pay in sales)) if sales else None


def _is_closed(world: World, seat: int) -> bool:
    return world.phase is Phase.OVER or (world.is_last_round and world.farms[seat].fed)
