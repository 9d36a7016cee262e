"""Turns a view, and what the player has picked so far, into what the templates draw."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.agricola.board import drafting, kitchen
from games.agricola.board.cards import Shown
from games.agricola.board.commons import Commons, commons_of
from games.agricola.board.desk import Desk
from games.agricola.board.errands import Errand, Pick, Sketch
from games.agricola.board.hand import in_reach
from games.agricola.board.homesteads import Homestead, homestead
from games.agricola.board.landscape import contents
from games.agricola.board.ordering import Ordering, ordering_of
from games.agricola.board.placing import placing
from games.agricola.board.visits import Visit, errand_for, visit
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import ANIMALS, GOODS, Good
from games.agricola.rules.prospects import granted
from games.agricola.rules.view import Asked, View
from games.agricola.rules.world import Phase
from games.agricola.rules.yard import GRID
from games.kit import Aside, Board, Press, Scene

_GO_BACK = Aside("Go back", "")
_DECLINING = ("done", "pass")
_AT_WILL = {"rooms": "Add a free room", "repay": "Settle the loan"}
"""Labels for buttons that their verb alone would not explain."""


@dataclass(frozen=True)
class Drawing:
    view: View
    commons: Commons
    homesteads: list[Homestead]
    mine: Homestead | None
    visit: Visit
    squares: list[tuple[str, Press | None]]
    """Row by row from the top, each with its description."""
    majors: tuple[Shown, ...]
    hand: tuple[Shown, ...]
    make_food: Press | None
    at_will: tuple[Pick, ...]
    """What cards allow without a person."""
    larder: list[tuple[Good, int, Press | None, int]]
    """The supply with the rank of each good in a feeding plan. Empty unless there is one, or a draft."""
    ordering: Ordering


def draw_board(scene: Scene[View]) -> Board:
    desk, view = Desk.of(scene), scene.view
    ordering = ordering_of(scene)
    doing = Visit(Errand(sketch=ordering.sketch)) if ordering.is_drafting else _doing(desk)
    errand = doing.errand
    homesteads = [
        homestead(desk.me, errand.sketch, errand.trial.after)
        if seat == view.seat
        else homestead(Farmer(desk.world, seat), Sketch())
        for seat in range(len(view.farms))
    ]
    squares = ordering.squares or errand.squares
    by_row = sorted(GRID.cells, key=lambda square: GRID.cells[square][::-1]) if squares else []
    # Making food, or using a card, is a draft of its own, which would wipe a drawing.
    is_free = errand.sketch.is_blank and not ordering.is_drafting
    is_playing = view.seat is not None and view.phase is not Phase.OVER
    may_cook = "convert" in desk.offered and desk.asked in (None, Asked.PLACE, Asked.ACT)
    drawing = Drawing(
        view=view,
        commons=commons_of(desk, ordering),
        homesteads=homesteads,
        mine=None if view.seat is None else homesteads[view.seat],
        visit=doing,
        squares=[(contents(desk.me, square), squares.get(square)) for square in by_row],
        majors=in_reach(desk, view.majors),
        hand=() if view.seat is None or desk.asked is Asked.DISCARD else in_reach(desk, desk.me.farm.hand),
        make_food=Press("convert") if may_cook and is_free and desk.verb != "convert" else None,
        at_will=tuple(_at_will(desk)) if is_free and is_playing else (),
        larder=_larder(desk, ordering) if ordering.goods or ordering.good_ranks else [],
        ordering=ordering,
    )
    if ordering.is_drafting:
        return Board(drawing)
    return Board(drawing, errand.trial.move, errand.label, _asides(desk, doing), errand.trial.caution)


def _larder(desk: Desk, ordering: Ordering) -> list[tuple[Good, int, Press | None, int]]:
    stock = desk.me.farm.stock
    shown = [good for good in GOODS if good not in ANIMALS or good in ordering.goods]
    return [(good, stock[good], ordering.goods.get(good), ordering.good_ranks.get(good, 0)) for good in shown]


def _at_will(desk: Desk) -> Iterator[Pick]:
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


def _doing(desk: Desk) -> Visit:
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
            return Visit(kitchen.housing(desk))
        case Asked.FEED:
            return Visit(kitchen.feeding(desk))
        case Asked.BREED:
            return Visit(kitchen.breeding(desk))
    return Visit(Errand())


def _asides(desk: Desk, doing: Visit) -> tuple[Aside, ...]:
    errand = doing.errand
    if desk.verb in ("convert", "release", *_DECLINING, *desk.at_will):
        return (_GO_BACK,)
    if doing.verb == "start":
        return (Aside("Leave the token", "done"),) if "done" in desk.offered else ()
    if errand.trial.refusal or (errand.trial.move and (errand.squares or "done" in desk.offered)):
        return (Aside("Clear", "", draft=doing.verb if errand.squares else ""),)
    return tuple(Aside(desk.offered[verb], verb) for verb in _DECLINING if verb in desk.offered)
