"""The errand for a task or for a card used at will, with a tab for each part of it that is left."""

from dataclasses import dataclass, replace

from games.agricola.board.choices import choosing_resources, listing, repaying, trading
from games.agricola.board.desk import Desk
from games.agricola.board.errands import Errand, Note, Pick
from games.agricola.board.fencing import fencing
from games.agricola.board.hand import playing
from games.agricola.board.oven import baking
from games.agricola.board.plots import building, plowing, sowing
from games.agricola.rules.actions import Job
from games.agricola.rules.actions.building import Building
from games.agricola.rules.actions.playing import PlayCard
from games.agricola.rules.steps.tasks import jobs_of
from games.kit import Press

_TAB_NAMES = {"grow": "Grow", "fence": "Fences", "play": "Card"}


@dataclass(frozen=True)
class Visit:
    errand: Errand
    verb: str = ""
    """Of the open tab."""
    tabs: tuple[Pick, ...] = ()
    closed: tuple[str, ...] = ()
    """Why the other parts cannot be done."""
    later: str = ""


def visit(desk: Desk) -> Visit:
    everything = jobs_of(desk.me, *desk.tasks)
    obstacles = [job.obstacle for job in everything]
    possible = [job for job, obstacle in zip(everything, obstacles, strict=True) if not obstacle]
    closed = tuple(obstacle.reason for obstacle in obstacles if obstacle)
    verbs = list(dict.fromkeys(job.action.verb for job in possible))
    if not verbs:
        return _blocked(desk, everything, closed)
    if "start" in verbs and desk.draft.strip() in ("", "start", "play"):
        return _starting(desk, everything)
    verb = desk.verb if desk.verb in verbs else verbs[0]
    jobs = [job for job in possible if job.action.verb == verb]
    errand = errand_for(desk, jobs)

    # Another tab would drop what is picked. Where both parts may be done, this one is sent first.
    is_held = bool(errand.trial.move or errand.trial.refusal) and not desk.is_one_of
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
    others = [job.wish for job in possible if job not in jobs]
    later = f"Send this first. Then you can {others[0]} in the same turn." if is_held and others else ""
    return Visit(errand, verb, tuple(tabs) if tabs[1:] and "start" not in verbs else (), closed, later)


def errand_for(desk: Desk, jobs: list[Job]) -> Errand:
    """The jobs share a verb, and have no obstacle."""
    job = jobs[0]
    if isinstance(job.action, Building):
        return building(desk, job, job.action)
    match job.part.do:
        case "plow":
            return plowing(desk, job)
        case "sow":
            return sowing(desk, job)
        case "bake":
            return baking(desk)
        case "fences":
            return fencing(desk, job)
        case "choose_resources":
            return choosing_resources(desk, job)
        case "trade":
            return trading(desk, jobs)
        case "repay":
            return repaying(desk, job)
        case "improvement" | "occupation":
            return playing(desk, job)
    return listing(desk, jobs)


def _starting(desk: Desk, jobs: list[Job]) -> Visit:
    """The token is hardly ever declined, so it is ready on the red button while the cards are on show."""
    errand, later = Errand(), ""
    for job in jobs:
        if isinstance(job.action, PlayCard) and job.action.candidates(job):
            errand = playing(desk, job)
            later = "" if job.obstacle else "You can take the token and play a card, in either order."
    return Visit(
        replace(errand, label="Become the start player", trial=desk.trial("start")), "start", later=later
    )


def _blocked(desk: Desk, jobs: list[Job], reasons: tuple[str, ...]) -> Visit:
    """The player is asked all the same, if a hand or a trade might have allowed something."""
    for job in jobs:
        if isinstance(job.action, PlayCard) and job.action.candidates(job):
            return Visit(replace(playing(desk, job), label="", hint="You can play none of these now."))
    return Visit(Errand(notes=tuple(Note("", "", reason) for reason in reasons)))
