"""Setting and cancelling a seat's orders, from the page, the API or a mail."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from games.kit import IllegalMove
from games.kit.running.order_book import is_cancellation
from portal.play import positions
from portal.play.changes import Change, changing
from portal.play.faults import pausing_on_fault
from portal.play.models import Seat, tell_apart
from portal.play.orders.books import book_of, forbid_revival, store
from portal.play.orders.firing import follow_orders
from portal.play.refusals import RefusedOrder, StaleToken
from portal.play.sights import Sitting
from portal.play.tokens import check_present, check_running
from portal.site.limits import Limit

logger = logging.getLogger(__name__)


class Given(NamedTuple):
    set: list[str]
    cancelled: list[str]
    """Both in canonical notation."""


def give(table_id: int, seat_index: int, token: str | None, texts: Sequence[str]) -> tuple[Given, Sitting]:
    """All of them or none. Any that is due plays at once.

    The token keeps an order from reaching a later position than its player saw. Cancelling needs none.
    """
    with pausing_on_fault(table_id, f"Seat {seat_index} gave an order"), changing(table_id) as change:
        seat = change.seats[seat_index]
        check_present(seat)
        if not all(map(is_cancellation, texts)):
            check_running(change.table)
            if token is not None and token != seat.token:
                raise StaleToken("The game has moved on since you saw that position, so no order was set.")
        given = write_down(change, seat, texts)
        change = follow_orders(change, seat_index)
    return given, Sitting(change.table, tell_apart(change.seats), change.seats[seat_index])


def write_down(change: Change, seat: Seat, texts: Sequence[str]) -> Given:
    """Raises RefusedOrder or TooFast, and then has changed nothing."""
    table, given = change.table, Given([], [])
    if table.game.orders is None:
        raise RefusedOrder(IllegalMove(f"{table.game.title} has no standing orders."), 0)
    assert seat.user_id is not None
    Limit.ORDERS.spend(seat.user_id)
    place, view = 0, None
    try:
        book = book_of(seat, table)
        for text in texts:
            if is_cancellation(text):
                given.cancelled.extend(order.text for order in book.cancel(text))
            else:
                if view is None:
                    view = positions.load(table).view(seat.index)
                given.set.extend(order.text for order in book.give(text, view))
            place += 1
    except IllegalMove as refusal:
        raise RefusedOrder(refusal, place) from refusal
    except Exception as fault:
        logger.exception("An order at table %s could not be read.", table.pk)
        raise RefusedOrder(IllegalMove("A fault in the site kept it from being read."), place) from fault
    if given.cancelled:
        forbid_revival(seat)
    store(change, seat, book)
    return given
