"""The errand for a person who stands on a space, with a tab for each part of it that is left."""

from dataclasses import dataclass

from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Pick
from games.agricola.board.fencing import fencing
from games.agricola.board.plots import building, plowing, sowing
from games.agricola.rules.actions import ACTIONS
from games.agricola.rules.actions.action import Job
from games.agricola.rules.actions.baking import Bake
from games.agricola.rules.actions.building import Building
from games.agricola.rules.actions.taking import Take
from games.agricola.rules.cards import CARDS
from games.agricola.rules.food import baking_rates, convertible, food_from
from games.agricola.rules.goods import RESOURCES, Goods, spoken, total, written
from games.agricola.rules.steps.tasks import jobs_of, open_jobs
from games.kit import Press

_TAB_NAMES = {"grow": "Grow", "fence": "Fences", "play": "Card", "start": "Start player"}


@dataclass(frozen=True)
class Visit:
    errand: Errand
    verb: str = ""
    """Of the open tab."""
    job: Job | None = None
    tabs: tuple[Pick, ...] = ()
    closed: tuple[str, ...] = ()
    """Why the other parts cannot be done."""
    later: str = ""


def visit(desk: Desk) -> Visit:
    task = desk.tasks[0]
    possible = open_jobs(desk.me, task)
    verbs = list(dict.fromkeys(ACTIONS[job.part.do].verb for job in possible))
    if not verbs:
        return Visit(Errand())
    verb = desk.verb if desk.verb in verbs else verbs[0]
    jobs = [job for job in possible if ACTIONS[job.part.do].verb == verb]
    errand = _errand(desk, jobs)

    # Another tab would drop what is picked. Where both parts may be done, this one is sent first.
    is_held = bool(errand.trial.move or errand.trial.refusal) and not task.one_only
    tabs = [
        Pick(
            _TAB_NAMES.get(each, each.capitalize()),
            Press(desk.draft or verb, picked=True)
            if each == verb
            else None
            if is_held
            else Press(each, picked=False),
        )
        for each in verbs
    ]
    others = [ACTIONS[job.part.do].wish(job) for job in possible if job not in jobs]
    obstacles = (ACTIONS[job.part.do].obstacle(job) for job in jobs_of(desk.me, task))
    return Visit(
        errand=errand,
        verb=verb,
        job=jobs[0],
        tabs=tuple(tabs) if tabs[1:] else (),
        closed=tuple(obstacle.reason for obstacle in obstacles if obstacle),
        later=f"Send this first. Then you can {others[0]} in the same turn." if is_held and others else "",
    )


def _errand(desk: Desk, jobs: list[Job]) -> Errand:
    job = jobs[0]
    action = ACTIONS[job.part.do]
    if isinstance(action, Building):
        return building(desk, job, action)
    if isinstance(action, Bake):
        return _baking(desk)
    match job.part.do:
        case "plow":
            return plowing(desk)
        case "sow":
            return sowing(desk)
        case "fences":
            return fencing(desk)
        case "choose_resources":
            return _choosing_resources(desk, job)
        case "improvement" | "occupation":
            return _buying(desk)
    return _listed(desk, jobs)


def _listed(desk: Desk, jobs: list[Job]) -> Errand:
    """Each part is one button."""
    picks, label = [], "Pick one"
    verb = ACTIONS[jobs[0].part.do].verb
    trial = desk.drafted if desk.verb == verb else Trial()
    for job in jobs:
        action = ACTIONS[job.part.do]
        move, wish = action.only_move(job) or verb, action.wish(job).capitalize()
        icons = tuple(action.goods(job)) if isinstance(action, Take) else ()
        picks.append(Pick(wish, desk.toggle(move), icons=icons))
        if trial.move == move:
            label = wish
    return Errand(label, trial, picks=tuple(picks))


def _baking(desk: Desk) -> Errand:
    rates = baking_rates(desk.me)
    most = convertible(rates, desk.me.farm.stock)["grain"]
    trial = desk.drafted if desk.verb == "bake" else Trial()
    picks = tuple(
        Pick(
            f"Bake {count}",
            desk.toggle(f"bake {count}", "bake", whole=desk.is_last_part),
            f"for {food_from(rates, {'grain': count})} food",
            ("bread",),
        )
        for count in range(1, most + 1)
    )
    if not trial.after:
        return Errand("Pick how much to bake", picks=picks)
    made = trial.after.farm.stock["food"] - desk.me.farm.stock["food"]
    return Errand(f"Bake for {made} food", trial, picks=picks)


def _choosing_resources(desk: Desk, job: Job) -> Errand:
    wanted = job.part.count
    chosen = [good for good in desk.goods if good in RESOURCES and desk.verb == "take"][:wanted]
    picks = []
    for good in RESOURCES:
        after = [each for each in chosen if each != good] if good in chosen else [*chosen[: wanted - 1], good]
        press = Press(
            f"take {written(dict.fromkeys(after, 1))}".strip(), len(after) == wanted, picked=good in chosen
        )
        picks.append(Pick(good.capitalize(), press, icons=(good,)))
    if len(chosen) < wanted:
        return Errand(f"Pick {wanted - len(chosen)} more" if chosen else f"Pick {wanted}", picks=tuple(picks))
    goods: Goods = dict.fromkeys(chosen, 1)
    return Errand(
        f"Take {spoken(total([goods, job.part.goods]))}",
        desk.trial(f"take {written(goods)}"),
        picks=tuple(picks),
    )


def _buying(desk: Desk) -> Errand:
    """The cards themselves are the controls."""
    trial = desk.drafted if desk.verb == "play" else Trial()
    return Errand(f"Buy the {CARDS[trial.move.split()[1]].name}" if trial.move else "Pick a card", trial)
