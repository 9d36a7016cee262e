"""Which errand the question or the draft opens, and the buttons that lead out of it."""

from collections.abc import Iterator
from dataclasses import replace

from games.agricola.board import drafting, herding, kitchen
from games.agricola.board.desk import Desk
from games.agricola.board.errands import Errand, Pick
from games.agricola.board.placing import placing
from games.agricola.board.visits import Visit, errand_for, visit
from games.agricola.rules.prospects import granted
from games.agricola.rules.view import Asked
from games.kit import Aside, Press

_GO_BACK = Aside("Go back", "")
_DECLINING = ("done", "pass")
_AT_WILL = {"rooms": "Add a free room", "repay": "Settle the loan"}
"""Labels for buttons that their verb alone would not explain."""


def opened_by(desk: Desk) -> Visit:
    if desk.verb == "convert":
        return Visit(kitchen.cooking(desk))
    if jobs := desk.at_will.get(desk.verb):
        errand = errand_for(desk, jobs)
        return Visit(replace(errand, title=errand.title or jobs[0].card_name), desk.verb)
    if desk.verb in (*_DECLINING, "release") and desk.drafted.move:
        label = desk.offered[desk.verb] if desk.verb in _DECLINING else desk.drafted.move.capitalize()
        return Visit(Errand(label, desk.drafted))
    match desk.asked:
        case Asked.PICK:
            return Visit(drafting.picking(desk))
        case Asked.DISCARD:
            return Visit(drafting.discarding(desk))
        case Asked.PLACE:
            return Visit(placing(desk))
        case Asked.ACT:
            return visit(desk)
        case Asked.HOUSE:
            return Visit(herding.housing(desk))
        case Asked.FEED:
            return Visit(kitchen.feeding(desk))
        case Asked.BREED:
            return Visit(herding.breeding(desk))
    return Visit(Errand())


def asides_for(desk: Desk, doing: Visit) -> tuple[Aside, ...]:
    errand = doing.errand
    if desk.verb in ("convert", "release", *_DECLINING, *desk.at_will):
        return (_GO_BACK,)
    if doing.verb == "start":
        return (Aside("Leave the token", "done"),) if "done" in desk.offered else ()
    if errand.trial.refusal or (errand.trial.move and (errand.squares or "done" in desk.offered)):
        return (Aside("Clear", "", draft=doing.verb if errand.squares else ""),)
    return tuple(Aside(desk.offered[verb], verb) for verb in _DECLINING if verb in desk.offered)


def openers(desk: Desk) -> Iterator[Pick]:
    """For what cards allow without a person."""
    for verb, jobs in desk.at_will.items():
        if verb != desk.verb:
            cards = ", ".join(dict.fromkeys(job.card_name for job in jobs))
            yield Pick(_AT_WILL.get(verb, verb.capitalize()), Press(verb), cards)
    waiting = [job for job in granted(desk.me) if "food" in job.part.pay and "trade" not in desk.offered]
    if waiting and desk.asked in (None, Asked.PLACE, Asked.FEED) and (obstacle := waiting[0].obstacle):
        yield Pick("Trade", None, f"{waiting[0].card_name}: {obstacle.brief.lower()}")
    # Feeding makes its own food, but too late to buy anything with it.
    is_feeding = desk.asked is Asked.FEED and "convert" in desk.offered and desk.verb != "convert"
    if is_feeding and any("food" in job.part.pay for job in granted(desk.me)):
        yield Pick("Make food first", Press("convert"), "to trade with")
