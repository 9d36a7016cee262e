"""What an undo does to standing orders."""

from datetime import timedelta

from django.db.models import Value
from django.db.models.functions import Concat

from games.kit.orders import Lapse
from games.kit.running.match import Match
from games.kit.running.order_book import Fate
from portal.play.changes import Change
from portal.play.models import Seat
from portal.play.orders.books import SomeBook, book_of, codec_for, store, void_after_a_fault

SECOND_THOUGHTS = timedelta(minutes=5)
"""The notice of a stop waits this long. Once its player has been told, the order stays stopped."""

_TAKEN_BACK = "You took back a move, and this would have played in its place."


def take_back(change: Change, undoer: Seat, version: int, match: Match) -> None:
    """Orders that the move of that version ended stand again. `match` is the position without it."""
    for seat in change.seats:
        if not seat.order_changes:
            continue
        ended = seat.order_reports.filter(version=version).exclude(revival="")
        untold = [
            each for each in ended if each.fate == Fate.LAPSED or each.at > change.now - SECOND_THOUGHTS
        ]
        try:
            book = book_of(seat, change.table)
            for report in untold:
                (order,) = codec_for(book.kinds).load(report.revival)
                book.standing.setdefault(order.key, order)
            if seat is undoer:
                _leave_it_to_them(book, seat, match)
        except Exception:
            void_after_a_fault(change, seat)
            continue
        seat.order_reports.filter(pk__in=[report.pk for report in untold]).delete()
        played = seat.order_reports.filter(version=version, fate=Fate.PLAYED)
        played.update(text=Concat("text", Value(" You took that back.")))
        store(change, seat, book, revivable=False)


def _leave_it_to_them(book: SomeBook, seat: Seat, match: Match) -> None:
    view, decision = match.view(seat.index), match.decision(seat.index, reasons=False)
    book.review(view)
    while due := book.due(view, decision):
        book.end(due.order, Lapse(_TAKEN_BACK))
