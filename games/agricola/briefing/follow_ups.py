"""How to answer what a move would lead to, so that a whole turn fits in one reply."""

from games.agricola.board.desk import Trial
from games.agricola.briefing.phrases import clauses
from games.agricola.rules.actions import Job
from games.agricola.rules.actions.baking import Bake
from games.agricola.rules.actions.building import Building
from games.agricola.rules.actions.fencing import Fence
from games.agricola.rules.actions.household import Renovate
from games.agricola.rules.actions.playing import PlayCard
from games.agricola.rules.actions.plowing import Plow
from games.agricola.rules.actions.sowing import Sow
from games.agricola.rules.actions.taking import ChooseResources, Take
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import either, some, spoken
from games.agricola.rules.housing import Herd
from games.agricola.rules.prices import affordable
from games.agricola.rules.steps.animals import House, parted_with
from games.agricola.rules.steps.tasks import Act, Begin, apparent_jobs, open_jobs
from games.agricola.rules.world import Task
from games.kit import counted, listed

_PRICES_NAMED = 2


def follow_up(trial: Trial) -> str:
    me, told = trial.after, []
    assert me
    for step in trial.to_come:
        if isinstance(step, House):
            told.append(_keeping(me))
        elif isinstance(step, Act | Begin):
            told += [_answering(me, task) for task in step.tasks if task.seat == me.seat]
    return clauses(*(f"then {each}" for each in told if each))


def _keeping(me: Farmer) -> str:
    fate = "cooked" if parted_with(me, Herd())[0] else "let go"
    return f"“keep N ANIMAL …”, as not all fit and the rest are {fate}"


def _answering(me: Farmer, task: Task) -> str:
    """The rules ask about a part that only the hand rules out, and then the answer is `done`."""
    jobs, apparent = open_jobs(me, task), apparent_jobs(me, task)
    if len(jobs) == len(apparent) == 1 and not task.optional and jobs[0].action.only_move(jobs[0]):
        return ""
    ways = [_notation(job) for job in jobs]
    if not ways:
        return "“done”" if apparent else ""
    if task.one_only or not apparent[1:]:
        return " or ".join([*ways, "“done”"] if task.optional else ways)
    if not ways[1:]:
        return f"{ways[0]} {'or' if task.optional else 'and'} “done”"
    return f"{' and/or '.join(ways)}; end with “done” if you do only one"


def _notation(job: Job) -> str:
    moves, note = _moves_and_note(job)
    note = clauses(job.card_name, note)
    return listed((f"“{move}”" for move in moves), "or") + (f" ({note})" if note else "")


def _moves_and_note(job: Job) -> tuple[list[str], str]:
    match action := job.action:
        case Building():
            ways = affordable(job.me, action.prices(job, 1))
            price, most = either([way.spoken for way in ways], _PRICES_NAMED), action.most(job)
            if most == 1:
                return [f"{action.verb} SQUARE"], f"for {price}"
            return [f"{action.verb} SQUARE …"], f"up to {most}, each for {price}"
        case Plow():
            most, price = action.most(job), f"for {spoken(job.part.cost)}" if job.part.cost else ""
            return (["plow SQUARE"], price) if most == 1 else (["plow SQUARE …"], f"up to {most}")
        case Sow():
            return [" ".join(["sow", *(f"{crop} SQUARE …" for crop in some(action.seed(job)))])], ""
        case Bake():
            most = action.most(job)
            return (["bake 1"], "") if most == 1 else (["bake N"], f"up to {most} grain")
        case Fence() if job.part.max:
            return ["fence SQUARE"], ""
        case Fence():
            price, most = action.prices(job, 1)[0].spoken, action.most(job)
            return ["fence SQUARE … + SQUARE …"], (
                f"with + between pastures; up to {counted(most, 'fence')}, each for {price}"
            )
        case PlayCard() if not job.part.card:
            return ["play CARD"], job.wish.partition(" ")[2]
        case ChooseResources():
            also = f"; you also get {spoken(job.part.goods)}" if job.part.goods else ""
            which = "wood, clay, reed or stone" if job.part.count == 1 else "different building resources"
            return [" ".join(["take", *["GOOD"] * job.part.count])], f"{which}{also}"
        case Renovate():
            return [way.move for way in action.ways(job)], ""
        case Take() if job.part.pay:
            return _examples(job), f"for {spoken(job.part.pay)}"
    return _examples(job), "to go first" if job.part.do == "start_player" else ""


def _examples(job: Job) -> list[str]:
    return [offer.first_example() for offer in job.action.offers(job)]
