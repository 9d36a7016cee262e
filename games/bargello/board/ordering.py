"""Setting a standing order by pointing at the board, and the marks that orders leave on it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.bargello.board.controls import Controls
from games.bargello.board.faces import CommissionFace, commission_face
from games.bargello.orders.commissions import DrawOrder, commissions_held
from games.bargello.orders.editing import completed
from games.bargello.orders.factory import DropOrder, PickOrder
from games.bargello.orders.placing import PlaceOrder
from games.bargello.orders.ranked import Ranked
from games.bargello.orders.shopping import ShopOrder
from games.bargello.orders.timing import player_of
from games.bargello.orders.wishes import ColourOrder, Wish
from games.bargello.rules.components import COLOURS, COMMISSIONS, Colour
from games.bargello.rules.threads import End
from games.bargello.rules.view import View
from games.kit import IllegalMove, Press
from games.kit.orders import StandingOrder

_MOST_RANKS_SHOWN = 3


class ColourChoice(NamedTuple):
    colour: Colour
    rank: str
    anywhere: Press
    to_left: Press | None
    to_right: Press | None


class CommissionChoice(NamedTuple):
    face: CommissionFace
    rank: str
    press: Press


class Palette(NamedTuple):
    """What an order can rank that does not lie on the mat."""

    hint: str = ""
    colours: Sequence[ColourChoice] = ()
    commissions: Sequence[CommissionChoice] = ()


class Caption(NamedTuple):
    """What the draft would do. It stays in sight, as the order can be set while its editor is not."""

    text: str
    warnings: Sequence[str] = ()


def caption_of(draft: Ranked, view: View) -> Caption:
    order = completed(draft, view)
    if not order.is_whole:
        return Caption(order.hint)
    try:
        order.check(view)
    except IllegalMove as refusal:
        return Caption("This order cannot be set.", [str(refusal)])
    return Caption(order.describe(view))


def controls_for(order: Ranked, view: View) -> Controls:
    if isinstance(order, ColourOrder):
        colours = [_colour_choice(order, colour) for colour in COLOURS]
        shelves = {each.colour.value: each.anywhere for each in colours}
        hint = order.hint if isinstance(order, DropOrder) else f"{order.hint} An arrow fixes the end."
        return Controls(presses=shelves if isinstance(order, ShopOrder) else {}, bench=Palette(hint, colours))
    spaces = order.free_spaces(view) if isinstance(order, PlaceOrder) else []
    presses = {each: Press(order.pointed_at(each).text) for each in (*order.candidates(view), *spaces)}
    if isinstance(order, DrawOrder):
        return Controls(presses=presses, bench=Palette(commissions=_commissions(order, view)))
    return Controls(presses=presses)


def marks_of(standing: Iterable[StandingOrder[View]], drafted: Ranked | None) -> dict[str, str]:
    """The ranks of each space, area, card and shelf. A draft hides all other marks."""
    marks: dict[str, str] = {}
    for order in [drafted] if drafted else standing:
        if isinstance(order, Ranked) and not isinstance(order, DropOrder | PickOrder):
            marks |= _ranks(order)
    return marks


def colours_picked(standing: Iterable[StandingOrder[View]], drafted: Ranked | None) -> list[Colour]:
    for order in [drafted] if drafted else standing:
        if isinstance(order, PickOrder):
            return [wish.colour for wish in order.wishes]
    return []


def _ranks(order: Ranked) -> dict[str, str]:
    ranks: dict[str, list[str]] = {}
    for rank, choice in enumerate(order.choices, 1):
        ranks.setdefault(order.subject(choice), []).append(str(rank))
    return {subject: ", ".join(each[:_MOST_RANKS_SHOWN]) for subject, each in ranks.items()}


def _colour_choice(order: ColourOrder, colour: Colour) -> ColourChoice:
    def towards(end: End) -> Press | None:
        wish = Wish(colour, end)
        if isinstance(order, DropOrder):
            return None
        if order.may_repeat(str(wish)) or colour not in map(order.subject, order.choices):
            return Press(order.adding(str(wish)).text)
        fixed = wish in order.wishes
        new = Wish(colour) if fixed else wish
        wishes = (new if each.colour is colour else each for each in order.wishes)
        return Press(order.ranking(map(str, wishes)).text, picked=fixed)

    anywhere = Press(order.pointed_at(colour.value).text)
    return ColourChoice(colour, _ranks(order).get(colour, ""), anywhere, *map(towards, End))


def _commissions(order: DrawOrder, view: View) -> list[CommissionChoice]:
    held, made, ranks = commissions_held(view), player_of(view).tapestries, _ranks(order)
    return [
        CommissionChoice(commission_face(card, made), ranks.get(card, ""), Press(order.pointed_at(card).text))
        for card in COMMISSIONS
        if card not in held
    ]
