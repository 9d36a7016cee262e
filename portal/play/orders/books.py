"""Reading and storing a seat's orders, and the reports of what they did."""

import logging
from functools import cache
from typing import TypeAlias

from django.dispatch import Signal

from games.kit.orders import Orders
from games.kit.running.order_book import Book, Fate
from games.kit.running.order_codec import OrderCodec
from portal.play.changes import Change
from portal.play.models import OrderReport, Seat, Table
from portal.site import rows

logger = logging.getLogger(__name__)

SomeBook: TypeAlias = Book[object]

order_stopped = Signal()
"""Sent with `change` and `seat`, inside the transaction, when the seat's player must be told."""


@cache
def codec_for(kinds: Orders[object]) -> OrderCodec[object]:
    return OrderCodec(kinds)


def book_of(seat: Seat, table: Table) -> SomeBook:
    kinds = table.game.orders
    assert kinds is not None
    return Book(kinds, codec_for(kinds).load(seat.orders))


def store(change: Change, seat: Seat, book: SomeBook, revivable: bool = True) -> None:
    codec = codec_for(book.kinds)
    standing = codec.dump(book.standing.values())
    if standing == seat.orders and not book.reports:
        return
    reports = [
        OrderReport(
            fate=fate,
            order=order.text,
            text=text,
            revival=codec.dump([order]) if revivable and fate is not Fate.PLAYED else "",
        )
        for order, fate, text in book.reports
    ]
    book.reports.clear()
    _write(change, seat, standing, reports)


def forbid_revival(seat: Seat) -> None:
    """No undo will bring back any order that has ended so far."""
    if seat.order_changes:
        seat.order_reports.exclude(revival="").update(revival="")


def void(change: Change, seat: Seat, reason: str, is_news: bool = False) -> None:
    """It needs none of the game's code, which may be what has failed."""
    forbid_revival(seat)
    if seat.orders:
        _write(change, seat, "", [OrderReport(fate=Fate.STOPPED, text=reason)], is_news)


def void_after_a_fault(change: Change, seat: Seat) -> None:
    """A faulty order must not cost anyone a move, or stop the table."""
    logger.exception("A standing order at table %s failed.", change.table.pk)
    void(change, seat, "A fault in the site stopped all your orders. Please give them again.", is_news=True)


def _write(
    change: Change, seat: Seat, standing: str, reports: list[OrderReport], is_news: bool = True
) -> None:
    seat.orders = standing
    seat.order_changes += 1
    rows.update(seat)
    for report in reports:
        report.seat, report.version, report.at = seat, change.table.version, change.now
    rows.insert(reports)
    if is_news and any(report.fate == Fate.STOPPED for report in reports):
        order_stopped.send(Seat, change=change, seat=seat)
