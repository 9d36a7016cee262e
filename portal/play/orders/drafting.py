"""An order that a player is putting together on the page, and what it would do."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from games.kit import IllegalMove
from games.kit.orders import Editor
from games.kit.orders.reading import LONGEST_ORDER, is_order
from games.kit.running.match import Preview, Sight
from games.kit.running.order_book import Book, is_cancellation
from portal.play.models import Status
from portal.play.orders.books import book_of
from portal.play.previews import preview
from portal.play.sights import Sitting

logger = logging.getLogger(__name__)


class Outlook(NamedTuple):
    """Of an order that would be accepted."""

    text: str
    descriptions: Sequence[str]
    at_once: Preview | None
    """Its move, if it is due already."""


class Drafted(NamedTuple):
    editor: Editor
    outlook: Outlook | None = None
    objection: str = ""


def outlook_of(sitting: Sitting, sight: Sight, text: str) -> Outlook:
    """Raises IllegalMove."""
    assert sitting.seat is not None
    book = book_of(sitting.seat, sitting.table)
    orders = book.read(text, sight.view)
    due = Book(book.kinds, orders).due(sight.view, sight.decision)
    at_once = preview(sight, due.play.move) if due else None
    return Outlook(text, [order.describe(sight.view) for order in orders], at_once)


def drafted(sitting: Sitting, sight: Sight | None, draft: str, whole: str = "") -> Drafted | None:
    """`whole` is an order that the board has made of the draft."""
    kinds, seat = sitting.table.game.orders, sitting.seat
    if not (kinds and sight and seat and seat.is_present and sitting.table.status == Status.RUNNING):
        return None
    text = whole if is_order(whole) else draft
    if not is_order(text) or is_cancellation(text):
        return None
    try:
        editor = kinds.editor(text, sight.view) if len(text) <= LONGEST_ORDER else None
        return _with_outlook(sitting, sight, editor or Editor("New order", (), text))
    except Exception:
        logger.exception("An order at table %s could not be drafted.", sitting.table.pk)
        return None


def _with_outlook(sitting: Sitting, sight: Sight, editor: Editor) -> Drafted:
    try:
        return Drafted(editor, outlook_of(sitting, sight, editor.order) if editor.order else None)
    except IllegalMove as refusal:
        return Drafted(editor, objection=str(refusal))
