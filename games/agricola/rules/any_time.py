"""What is open in and out of turn: converting goods, letting animals go, and what cards allow at will."""

from collections.abc import Iterator
from copy import deepcopy

from msgspec.structs import replace

from games.agricola.rules import converting
from games.agricola.rules.actions import ACTIONS, Job
from games.agricola.rules.cards import CARDS, Card
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.prospects import granted
from games.agricola.rules.spaces import may_turn_a_card
from games.agricola.rules.steps.animals import House
from games.agricola.rules.steps.feeding import Breed
from games.agricola.rules.steps.tasks import Act, carry_out, jobs_of, meant_job
from games.agricola.rules.world import Phase, World
from games.kit import Flow, IllegalMove, Move, Offer, Question, State

_CLOSED = "Nothing is converted once the last breeding phase has begun."
_BUILDING = ("rooms", "renovate")


def offers(state: State[World], seat: int) -> Iterator[Offer]:
    me, question = Farmer(state.world, seat), state.agenda.question(seat)
    if _is_closed(state.world, seat) or isinstance(question, House):
        return
    guard = _guard(state.world, question)
    found = list(converting.offers(me, guard))
    for job in jobs(me, question):
        if not job.obstacle:
            found += _unstranding(job, guard) if guard else job.action.offers(job)
    # Parting with the last thing that an optional action could use ends that action.
    ends_round = isinstance(question, Act) and not guard and may_turn_a_card(state.world)
    yield from (replace(offer, reveals=True) if ends_round else offer for offer in found)


def barred(state: State[World], seat: int) -> dict[str, str]:
    """Where animals are waiting to be housed, `convert` and `release` answer that question instead."""
    me, question = Farmer(state.world, seat), state.agenda.question(seat)
    asked = {job.action.verb for job in jobs_of(me, *question.tasks)} if isinstance(question, Act) else set()
    reasons = {ACTIONS[do].verb: _resting(CARDS[power.card]) for power in me.powers if (do := power.grants())}
    reasons |= {job.action.verb: _why_not(job, question) for job in reversed(granted(me))}
    reasons = {verb: reason for verb, reason in reasons.items() if verb not in asked}
    if isinstance(question, House):
        return reasons
    if _is_closed(state.world, seat):
        return dict.fromkeys([*converting.VERBS, *reasons], _CLOSED)
    return converting.barred(me) | reasons


def play(state: State[World], seat: int, move: Move, flow: Flow[World]) -> None:
    me, question = Farmer(state.world, seat), state.agenda.question(seat)
    guard = _guard(state.world, question)
    if move.verb in converting.VERBS:
        flow.say(converting.play(me, move, guard))
        return
    job = meant_job(jobs(me, question), move)
    if guard and not guard(_after(job, deepcopy(move))):
        raise IllegalMove(converting.STRANDED)
    carry_out(job, move, flow)


def jobs(me: Farmer, question: Question[World] | None) -> list[Job]:
    """Those that the moment allows. Some may have an obstacle."""
    return [job for job in granted(me) if not _bad_moment(job, question)]


def _bad_moment(job: Job, question: Question[World] | None) -> str:
    if isinstance(question, House | Breed):
        return "Settle your animals first."
    if isinstance(question, Act) and job.part.do in _BUILDING:
        return f"The {job.card_name} cannot be used in the middle of an action."
    return ""


def _resting(card: Card) -> str:
    return f"The {card.name} does not allow that now. It says: “{card.face.text}”"


def _why_not(job: Job, question: Question[World] | None) -> str:
    obstacle = job.obstacle
    return _bad_moment(job, question) or (obstacle.reason if obstacle else converting.STRANDED)


def _after(job: Job, move: Move) -> Farmer:
    trial = job.me.supposing({})
    job.action.play(Job(trial, job.part, job.source), move)
    return trial


def _unstranding(job: Job, guard: converting.Guard) -> Iterator[Offer]:
    for offer in job.action.offers(job):
        if all(guard(_after(job, Move(text))) for text in offer.examples()):
            yield offer


def _guard(world: World, question: Question[World] | None) -> converting.Guard | None:
    return question.can_go_on if isinstance(question, Act) and not question.may_stop(world) else None


def _is_closed(world: World, seat: int) -> bool:
    return world.phase is Phase.OVER or (world.is_last_round and world.farms[seat].fed)
