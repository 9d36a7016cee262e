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
from games.bargello.rules.view import View
from games.kit import IllegalMove, Move
from games.kit.notation import listed
from games.kit.orders import ORDER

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
}
_FILLERS = ("and", "or", "else", "then", "the", "for", "in")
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
    move.skip(*_FILLERS)
    while move.peek():
        if not _at_source_each(move) and (span := move.phrase(_SPANS)):
            order = replace(order, round=_read_round(span, move, view))
        elif isinstance(order, PlaceOrder) and at_workers(move):
            order = replace(order, workers=move.number("a number of workers", least=1))
            move.skip(*WORKERS)
        elif len(order.choices) < MOST_CHOICES:
            order = order.adding(kind.read_choice(move))
        else:
            raise IllegalMove(f"An order can rank up to {MOST_CHOICES} choices.")
        move.skip(*_FILLERS)
    return order


def read_draft(draft: str, view: View) -> Ranked | None:
    """None for nonsense. A draft outlasts its round, and then moves on to the first that is open."""
    with suppress(IllegalMove):
        move = Move(draft)
        if move.verb == ORDER and move.peek():
            move.drop_verb()
            move.adopt_verb(SYNONYMS)
            order = read_order(move, view)
            rounds = order.open_rounds(view)
            is_stale = order.round is not None and rounds and order.round < rounds[0]
            return replace(order, round=rounds[0]) if is_stale else order
    return None


def _at_source_each(move: Move) -> bool:
    """In "draw each round 5", it is where to draw."""
    ahead = move.copy()
    return ahead.keyword("each") and ahead.keyword("round") and ahead.at_number()


def _read_round(span: str, move: Move, view: View) -> int | None:
    if span == "numbered":
        return move.number("the number of a round", least=1)
    return {"this": view.round, "next": view.round + 1}.get(span)
