"""Turns a view, and what the player has picked so far, into what the templates draw."""

from dataclasses import dataclass

from games.agricola.board import kitchen
from games.agricola.board.cards import Shown, on_offer
from games.agricola.board.commons import Commons, commons_of
from games.agricola.board.desk import Desk
from games.agricola.board.errands import Errand, Sketch
from games.agricola.board.homesteads import Homestead, homestead
from games.agricola.board.landscape import contents
from games.agricola.board.placing import placing
from games.agricola.board.visits import Visit, visit
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.view import Asked, View
from games.agricola.rules.yard import GRID
from games.kit import Aside, Board, Press, Scene

_GO_BACK = Aside("Go back", "")
_DONE = "Do no more"


@dataclass(frozen=True)
class Drawing:
    view: View
    commons: Commons
    homesteads: list[Homestead]
    mine: Homestead | None
    visit: Visit
    squares: list[tuple[str, Press | None]]
    """Row by row from the top, each with its description."""
    majors: list[Shown]
    is_buying: bool
    make_food: Press | None


def draw_board(scene: Scene[View]) -> Board:
    desk, view = Desk.of(scene), scene.view
    doing = _doing(desk)
    errand = doing.errand
    homesteads = [
        homestead(desk.me, errand.sketch, errand.trial.after)
        if seat == view.seat
        else homestead(Farmer(desk.world, seat), Sketch())
        for seat in range(len(view.farms))
    ]
    by_row = sorted(GRID.cells, key=lambda square: GRID.cells[square][::-1]) if errand.squares else []
    may_cook = (
        "convert" in desk.offered and desk.asked in (None, Asked.PLACE, Asked.ACT) and desk.verb != "convert"
    )
    # Making food is a draft of its own, which would wipe a drawing.
    may_cook = may_cook and errand.sketch.is_blank
    drawing = Drawing(
        view=view,
        commons=commons_of(desk),
        homesteads=homesteads,
        mine=None if view.seat is None else homesteads[view.seat],
        visit=doing,
        squares=[(contents(desk.me, square), errand.squares.get(square)) for square in by_row],
        majors=on_offer(desk, doing.job if doing.verb == "play" else None),
        is_buying=doing.verb == "play",
        make_food=Press("convert") if may_cook else None,
    )
    return Board(drawing, errand.trial.move, errand.label, _asides(desk, doing), errand.trial.caution)


def _doing(desk: Desk) -> Visit:
    if desk.verb == "convert":
        return Visit(kitchen.cooking(desk))
    if desk.verb in ("done", "pass", "release") and desk.drafted.move:
        return Visit(Errand(_DONE if desk.verb == "done" else desk.drafted.move.capitalize(), desk.drafted))
    match desk.asked:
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
    if desk.verb in ("convert", "release", "done", "pass"):
        return (_GO_BACK,)
    if errand.trial.refusal or (errand.trial.move and (errand.squares or "done" in desk.offered)):
        return (Aside("Clear", "", draft=doing.verb if errand.squares else ""),)
    return tuple(
        Aside(label, verb)
        for verb, label in (("done", _DONE), ("pass", "Stay at home"))
        if verb in desk.offered
    )
