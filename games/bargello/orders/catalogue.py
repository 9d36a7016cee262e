"""The orders, joined to the kit."""

from collections.abc import Sequence
from contextlib import suppress

from games.bargello.orders.editing import blanks, editor_of, menu
from games.bargello.orders.placing import PlaceOrder
from games.bargello.orders.ranked import Ranked
from games.bargello.orders.reading import KINDS, SYNONYMS, read_draft, read_order
from games.bargello.rules.view import View
from games.kit import IllegalMove, Move, words_of
from games.kit.orders import ORDER, Editor, Orders, Starter

_CHOICES_IN_EXAMPLE = {"place": 5, "drop": 2, "pick": 6, "draw": 4, "shop": 6, "upgrade": 2, "construct": 2}


class BargelloOrders(Orders[View]):
    order_types = tuple(KINDS.values())
    synonyms = SYNONYMS

    def read(self, move: Move, view: View) -> Sequence[Ranked]:
        order = read_order(move, view)
        order.check(view)
        return [order]

    def starters(self, view: View) -> Sequence[Starter]:
        """The areas where a worker waits, then placing. The rest share one button."""
        orders = list(blanks(view))
        near = [order for order in orders if order.is_awaited(view) or isinstance(order, PlaceOrder)]
        near.sort(key=lambda order: not order.is_awaited(view))
        starters = [
            Starter(order.title, order.text, example) for order in near if (example := _example(order, view))
        ]
        examples = (_example(order, view) for order in orders if order not in near)
        if example := next(filter(None, examples), ""):
            starters.append(Starter("Other orders", ORDER, example))
        return starters

    def editor(self, draft: str, view: View) -> Editor | None:
        if words_of(draft) == (ORDER,):
            return menu(view)
        order = read_draft(draft, view)
        return editor_of(order, view) if order else None


def _example(blank: Ranked, view: View) -> str:
    """Empty if the order could do nothing."""
    order = type(blank)(blank.round, tuple(blank.candidates(view)[: _CHOICES_IN_EXAMPLE[blank.verb]]))
    with suppress(IllegalMove):
        order.check(view)
        return order.text
    return ""
