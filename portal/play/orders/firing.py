"""Playing the orders that are due, one move at a time, until a person or a bot must think."""

import logging

from games.kit import IllegalMove
from games.kit.orders import Stop
from games.kit.running.match import Match
from games.kit.running.order_book import Due
from portal.play import positions
from portal.play.applying import apply_move
from portal.play.changes import Change, locked, writing
from portal.play.faults import RulesFault
from portal.play.models import Seat, Source, Status
from portal.play.orders.books import book_of, store, void_after_a_fault

logger = logging.getLogger(__name__)

MOST_IN_A_ROW = 200
"""Orders that answer each other could otherwise hold the table's lock for ever."""

_TOO_MANY = f"Orders had made {MOST_IN_A_ROW} moves in a row, which is the most that they may."
_FAULTY = "A fault in the rules kept its move from being played."


def follow_orders(change: Change, at_the_board: int | None) -> Change:
    """Gives the table as they leave it. `at_the_board` is the seat whose player set them off."""
    made = 0
    while found := _next_due(change):
        seat, due = found
        if made == MOST_IN_A_ROW:
            _stop(change, seat, due, _TOO_MANY)
        else:
            change = _play(change.table.pk, seat.index, due, at_the_board)
            made += 1
    return change


def _next_due(change: Change) -> tuple[Seat, Due[object]] | None:
    """Every seat's orders are reviewed on the way."""
    seats = [seat for seat in change.seats if seat.orders]
    if not seats or change.table.status != Status.RUNNING:
        return None
    match, found = positions.load(change.table), None
    for seat in seats:
        if due := _consult(change, seat, match, may_play=found is None):
            found = seat, due
    return found


def _consult(change: Change, seat: Seat, match: Match, may_play: bool) -> Due[object] | None:
    try:
        book, view = book_of(seat, change.table), match.view(seat.index)
        book.review(view)
        is_asked = may_play and seat.step is not None
        due = book.due(view, match.decision(seat.index, reasons=False)) if is_asked else None
    except Exception:
        void_after_a_fault(change, seat)
        return None
    store(change, seat, book)
    return due


def _play(table_id: int, index: int, due: Due[object], at_the_board: int | None) -> Change:
    change = locked(table_id)
    seat = change.seats[index]
    change.actor = None if at_the_board is None else change.seats[at_the_board]
    try:
        with writing():
            apply_move(change, seat, seat.token, due.play.move, Source.ORDER)
    except IllegalMove as refusal:
        reason = due.refusal(refusal)
    except RulesFault as fault:
        # The move that set it off stands. If its player meets the same fault, that pauses the table.
        logger.error("The rules failed on an order at table %s.", table_id, exc_info=fault.__cause__)
        reason = _FAULTY
    else:
        _report(change, seat, due)
        return change
    change = locked(table_id)
    _stop(change, change.seats[index], due, reason)
    return change


def _report(change: Change, seat: Seat, due: Due[object]) -> None:
    book = book_of(seat, change.table)
    book.played(due)
    if change.table.is_over:
        book.standing.clear()
    store(change, seat, book)


def _stop(change: Change, seat: Seat, due: Due[object], reason: str) -> None:
    book = book_of(seat, change.table)
    book.end(due.order, Stop(reason))
    store(change, seat, book)
