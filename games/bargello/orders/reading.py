"""From words to an order, whole or half made."""

from contextlib import suppress

from msgspec.structs import replace

from games.bargello.orders.commissions import DrawOrder
from games.bargello.orders.constructing import ConstructOrder
from games.bargello.orders.factory import DropOrder, PickOrder
from games.bargello.orders.placing import WORKERS, PlaceOrder, at_workers
from games.bargello.orders.ranked import MOST_CHOICES, Ranked
from games.bargello.orders.shopping import ShopOrder
from games.bargello.orders.upgrading import UpgradeOrder
from games.bargello.orders.wishes import ColourOrder
from games.bargello.rules.components import COLOURS
from games.bargello.rules.view import View
from games.kit import IllegalMove, Move, listed
from games.kit.orders import ORDER, after_order

KINDS: dict[str, type[Ranked]] = {
    kind.verb: kind
    for kind in (PlaceOrder, DropOrder, PickOrder, DrawOrder, ShopOrder, UpgradeOrder, ConstructOrder)
}
SYNONYMS = {
    "factory": "pick",
    "outlet": "pick",
    "commission": "draw",
    "commissions": "draw",
    "buy": "shop",
    "upgrades": "upgrade",
    "equipment": "upgrade",
    "workshop": "construct",
    "build": "construct",
    "make": "construct",
}
_FILLERS = ("and", "or", "else", "otherwise", "then", "the", "my", "for", "in", "on", "at", "worker")
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4"}
_PLURALS = {f"{colour}s": colour.value for colour in COLOURS}
_SPANS = {
    ("this", "round"): "this",
    ("next", "round"): "next",
    ("every", "round"): "every",
    ("each", "round"): "every",
    ("always",): "every",
    ("round",): "numbered",
}


def read_order(move: Move, view: View) -> Ranked:
    """Without a round, it is for the first in which it could act."""
    if move.verb not in KINDS:
        raise IllegalMove(f"After “order”, write {listed((f'“{verb}”' for verb in KINDS), 'or')}.")
    kind = KINDS[move.verb]
    order = kind(min(kind.open_rounds(view), default=view.round))
    if isinstance(order, PlaceOrder | ColourOrder):
        move.respell(_NUMBERS | _PLURALS)
    move.skip(*_FILLERS)
    while move.peek():
        if not _at_source_each(move) and (span := move.phrase(_SPANS)):
            order = replace(order, round=_read_round(span, move, view))
        elif isinstance(order, PlaceOrder) and at_workers(move):
            order = replace(order, workers=move.number("a number of workers", least=1))
            move.skip(*WORKERS)
        else:
            times = _read_count(order, move)
            if len(order.choices) + times > MOST_CHOICES:
                raise IllegalMove(f"An order can rank up to {MOST_CHOICES} choices.")
            order = order.ranking([*order.choices, *[kind.read_choice(move)] * times])
        move.skip(*_FILLERS)
    return order


def read_draft(draft: str, view: View) -> Ranked | None:
    """None for nonsense. A draft outlasts its round, and then moves on to the first that is open."""
    with suppress(IllegalMove):
        order = read_order(after_order(draft, SYNONYMS), view)
        rounds = order.open_rounds(view)
        is_stale = order.round is not None and rounds and order.round < rounds[0]
        return replace(order, round=rounds[0]) if is_stale else order
    return None


def _read_count(order: Ranked, move: Move) -> int:
    """A shopping list may say "2 red"."""
    if not (isinstance(order, ColourOrder) and move.at_number()):
        return 1
    if not isinstance(order, ShopOrder):
        raise IllegalMove(f"Rank the colours without numbers, best first: “{ORDER} {order.verb} red blue”.")
    return move.number("a number of threads", least=1)


def _at_source_each(move: Move) -> bool:
    """In "draw each round 5", it is where to draw."""
    ahead = move.copy()
    return ahead.keyword("each") and ahead.keyword("round") and ahead.at_number()


def _read_round(span: str, move: Move, view: View) -> int | None:
    if span == "numbered":
        return move.number("the number of a round", least=1)
    return {"this": view.round, "next": view.round + 1}.get(span)
