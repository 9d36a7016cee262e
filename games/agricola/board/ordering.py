"""What standing orders add to the board: marks for those that stand, and taps for one in the making."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from games.agricola.board.errands import Sketch
from games.agricola.orders.answer_editor import AnswerDraft
from games.agricola.orders.feed_editor import FeedDraft
from games.agricola.orders.feeding import FeedOrder
from games.agricola.orders.kinds import draft_of
from games.agricola.orders.place_editor import PlaceDraft
from games.agricola.orders.placing import PlaceOrder
from games.agricola.rules.goods import Good
from games.agricola.rules.view import View
from games.agricola.rules.yard import GRID, Area, area
from games.kit import Press, Scene

Thing = TypeVar("Thing", bound=str)


@dataclass(frozen=True)
class Ordering:
    is_drafting: bool = False
    spaces: Mapping[str, Press] = field(default_factory=dict)
    goods: Mapping[Good, Press] = field(default_factory=dict)
    squares: Mapping[str, Press] = field(default_factory=dict)
    sketch: Sketch = field(default_factory=Sketch)
    space_ranks: Mapping[str, int] = field(default_factory=dict)
    good_ranks: Mapping[Good, int] = field(default_factory=dict)
    hint: str = ""
    warnings: Sequence[str] = ()
    """These two are for a board from which the editor is out of sight."""


NO_ORDERS = Ordering()


def ordering_of(scene: Scene[View]) -> Ordering:
    draft = draft_of(scene.draft, scene.view) if scene.draft else None
    if not (draft or scene.orders):
        return NO_ORDERS
    choices = next((each.choices for each in scene.orders if isinstance(each, PlaceOrder)), ())
    courses = next((each.courses for each in scene.orders if isinstance(each, FeedOrder)), ())
    spaces, goods = _ranks(each.space for each in choices), _ranks(each.good for each in courses)
    match draft:
        case PlaceDraft():
            spaces = _ranks(each.space for each in draft.ranked.choices)
            moves = draft.ranked.choices[draft.focus].moves if spaces else ()
            squares = _presses(draft.squares, draft.drawing[1])
            tiles = _presses(draft.spaces, spaces)
            return Ordering(
                True, tiles, {}, squares, _sketch(moves), spaces, goods, draft.hint, draft.warnings
            )
        case FeedDraft():
            goods = _ranks(each.good for each in draft.plan.courses)
            larder, hint = _presses(draft.goods, goods), draft.plan.outlook(draft.me)
            return Ordering(True, goods=larder, space_ranks=spaces, good_ranks=goods, hint=hint)
        case AnswerDraft(order=order, question=question):
            sketch = _sketch([" ".join([question.part.do, *order.squares])] if question.part else [])
            squares = _presses(draft.squares, order.squares)
            return Ordering(True, {}, {}, squares, sketch, spaces, goods, draft.hint)
    return Ordering(space_ranks=spaces, good_ranks=goods)


def _ranks(things: Iterable[Thing]) -> dict[Thing, int]:
    ranks: dict[Thing, int] = {}
    for place, thing in enumerate(things, 1):
        ranks.setdefault(thing, place)
    return ranks


def _presses(drafts: Mapping[Thing, str], picked: Iterable[str]) -> dict[Thing, Press]:
    lit = set(picked)
    return {thing: Press(draft, picked=thing in lit) for thing, draft in drafts.items()}


def _sketch(moves: Sequence[str]) -> Sketch:
    by_verb = {move.partition(" ")[0]: move for move in moves}
    rooms, stables, fields = (_squares(by_verb.get(verb, "")) for verb in ("rooms", "stables", "plow"))
    pastures = tuple(filter(None, map(_squares, by_verb.get("fence", "").split("+"))))
    return Sketch(rooms, stables, fields, pastures=pastures)


def _squares(text: str) -> Area:
    return area({word for word in text.split() if word in GRID.cells})
