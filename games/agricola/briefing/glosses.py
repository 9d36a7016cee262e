"""What a move gives and costs, found by trying it with the real rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from games.agricola.board.desk import Desk, Trial
from games.agricola.board.extras import extras_on
from games.agricola.board.herding import fates
from games.agricola.board.kitchen import nursery
from games.agricola.board.plots import spent
from games.agricola.briefing.follow_ups import follow_up
from games.agricola.briefing.phrases import as_clause, clauses, plain, points
from games.agricola.rules.components import BOX, SPACES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.fences import fences_used
from games.agricola.rules.goods import CROPS, Goods, beyond, goods_in, read_goods, some, spoken, total
from games.agricola.rules.housing import Herd
from games.agricola.rules.hunger import faces_harvest, shortfall
from games.agricola.rules.spaces import fee_for
from games.agricola.rules.steps.animals import House
from games.agricola.rules.steps.feeding import read_meal
from games.agricola.rules.steps.tasks import jobs_of, open_jobs
from games.kit import Event, Move, counted, listed, who

_TAKING = ("collect", "take")


def gloss(desk: Desk, trial: Trial) -> str:
    verb, after = trial.move.partition(" ")[0], trial.after
    assert after, trial.refusal
    if verb == "feed":
        return clauses(*_feeding(desk.me, trial))
    if verb in desk.at_will:
        # The question in hand comes back after such a move, which is no news.
        trial = replace(trial, to_come=tuple(step for step in trial.to_come if isinstance(step, House)))
    return clauses(*_outcome(desk, trial, after, verb), follow_up(trial), warning(trial))


def warning(trial: Trial) -> str:
    """A player who sends the rest of the turn at once would get no later warning of hunger."""
    after, told = trial.after, trial.caution
    if after and trial.to_come and faces_harvest(after) and (short := shortfall(after.world, after.seat)):
        told = clauses(told, f"so far {short} food short for this harvest")
    return told and f"BEWARE: {told}"


def _outcome(desk: Desk, trial: Trial, after: Farmer, verb: str) -> Iterator[str]:
    me, events, is_priced = desk.me, trial.events, " for " in trial.move
    match verb:
        case "place":
            yield from _placing(desk, trial, after)
            return
        case "keep":
            yield listed(fates(me, Herd.of(read_goods(Move(trial.move)))))
        case "sow":
            grown = {crop: after.farm.growing(crop) - me.farm.growing(crop) for crop in CROPS}
            yield f"grows into {spoken(some(grown))}"
        case "bake":
            yield f"makes {after.farm.stock['food'] - me.farm.stock['food']} food"
            return
        case "fence":
            built = counted(fences_used(after.farm.yard) - fences_used(me.farm.yard), "fence")
            room = {pen.squares: min(pen.room) for pen in after.pens if pen.kind == "pasture"}
            new = [str(room[each]) for each in after.farm.yard.pastures if each not in me.farm.yard.pastures]
            yield f"{built} for {spoken(spent(desk, trial))}"
            yield f"room for {' + '.join(new)} animals"
        case "renovate":
            yield f"to {after.farm.house}" + ("" if is_priced else f" for {spoken(spent(desk, trial))}")
        case "rooms" | "stables" if not is_priced:
            yield f"for {spoken(spent(desk, trial))}"
        case "plow" if not is_priced and (price := spent(desk, trial)):
            yield f"for {spoken(price)}"
        case "repay":
            owed = next(job.part.goods for job in desk.jobs if job.part.do == "repay")
            unpaid = sum(beyond(owed, read_goods(Move(trial.move))).values())
            yield f"ends the loan, and costs {points(unpaid)}" if unpaid else "repays it all"
        case "done" if not open_jobs(me, *desk.tasks):
            obstacles = (job.obstacle for job in jobs_of(me, *desk.tasks))
            yield from (as_clause(obstacle.reason) for obstacle in obstacles if obstacle)
        case "take":
            events = events[
                next(place for place, each in enumerate(events) if each.kind != "converted") + 1 :
            ]
    if more := _taken(events, me.seat):
        yield f"your cards add {spoken(more)}"


def _placing(desk: Desk, trial: Trial, after: Farmer) -> Iterator[str]:
    me, space = desk.me, SPACES[trial.move.split()[1]]
    done = {event.kind for event in trial.events}
    if "start_player" in done:
        yield "go first next round"
    if "growth" in done:
        yield "a child, who works from next round"
    if "renovate" in done:
        yield f"to {after.farm.house} for {spoken(spent(desk, trial))}"
    if goods := _taken(trial.events, me.seat):
        yield spoken(goods)
    if fee := fee_for(me, space):
        yield f"pay its owner {spoken(fee)}"
    if not done & {*_TAKING, "growth", "renovate"}:
        yield from (plain(extra.spoken) for extra in extras_on(me, space) if extra.brief)


def _taken(events: Iterable[Event], seat: int) -> Goods:
    """Another player's card may take something too."""
    return total(
        goods_in(event) for event in events if event.kind in _TAKING and event.text.startswith(who(seat))
    )


def _feeding(me: Farmer, trial: Trial) -> Iterator[str]:
    meal, _ = read_meal(me, Move(trial.move))
    after = meal.after(me)
    if meal.converted:
        yield f"makes {after.farm.stock['food'] - me.farm.stock['food']} food"
    missing = meal.missing(me)
    if not missing:
        yield f"everyone eats, with {after.farm.stock['food'] - me.food_needed() or 'no'} food left"
    yield from (as_clause(note.text) for note in nursery(after))
    if parted := beyond(me.young.goods, after.young.goods):
        yield f"too few {listed(parted)} left to breed"
    if missing:
        yield f"{warning(trial)} ({points(missing * BOX.scoring.each.begging_card)})"
