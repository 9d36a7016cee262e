"""Turns a view, and what the player has picked so far, into what the templates draw."""

from dataclasses import dataclass

from games.agricola.board.cards import Shown
from games.agricola.board.commons import Commons, commons_of
from games.agricola.board.descriptions import contents
from games.agricola.board.desk import Desk
from games.agricola.board.errands import Errand, Pick, Sketch
from games.agricola.board.hand import in_reach
from games.agricola.board.hints import hint_for
from games.agricola.board.homesteads import Homestead, homestead
from games.agricola.board.landscape import BY_ROW
from games.agricola.board.ordering import Ordering, ordering_of
from games.agricola.board.questions import asides_for, opened_by, openers
from games.agricola.board.visits import Visit
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import ANIMALS, GOODS, Good
from games.agricola.rules.view import Asked, View
from games.agricola.rules.world import Phase
from games.kit import Board, Press, Scene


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
    by_row = BY_ROW


def draw_board(scene: Scene[View]) -> Board:
    desk, view = Desk.of(scene), scene.view
    ordering = ordering_of(scene)
    doing = Visit(Errand(sketch=ordering.sketch)) if ordering.is_drafting else opened_by(desk)
    errand = doing.errand
    homesteads = [
        homestead(desk.me, errand.sketch, errand.trial.after)
        if seat == view.seat
        else homestead(Farmer(desk.world, seat), Sketch())
        for seat in range(len(view.farms))
    ]
    squares = ordering.squares or errand.squares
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
        squares=[(contents(desk.me, each), squares.get(each)) for each in BY_ROW if squares],
        majors=in_reach(desk, view.majors),
        hand=() if view.seat is None or desk.asked is Asked.DISCARD else in_reach(desk, desk.me.farm.hand),
        make_food=Press("convert") if may_cook and is_free and desk.verb != "convert" else None,
        at_will=tuple(openers(desk)) if is_free and is_playing else (),
        larder=_larder(desk, ordering) if ordering.goods or ordering.good_ranks else [],
        ordering=ordering,
    )
    if ordering.is_drafting:
        return Board(drawing)
    trial = errand.trial
    return Board(drawing, trial.move, errand.label, asides_for(desk, doing), trial.caution, hint_for(desk))


def _larder(desk: Desk, ordering: Ordering) -> list[tuple[Good, int, Press | None, int]]:
    stock = desk.me.farm.stock
    shown = [good for good in GOODS if good not in ANIMALS or good in ordering.goods]
    return [(good, stock[good], ordering.goods.get(good), ordering.good_ranks.get(good, 0)) for good in shown]
