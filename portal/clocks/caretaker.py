"""When a deadline passes, a bot takes that one turn. After too many in a row, it keeps the seat."""

from django.utils import timezone

from games.kit import who
from games.kit.game import STANDARD_BOT
from portal.clocks.absence import hand_to_bot
from portal.play.applying import caretaker_has_begun
from portal.play.bots import move_for
from portal.play.changes import changing
from portal.play.models import Absence, Source
from portal.play.sights import sitting_at
from portal.play.timekeeping import MOST_MISSES, clock_of, is_overdue


def take_overdue_turn(table_id: int, seat_index: int) -> None:
    """Safe to run twice at once, or against the player: each move spends the seat's token.

    A new turn has a new deadline, so the caretaker stops when the overdue one is over.
    """
    while True:
        sitting = sitting_at(table_id, seat_index)
        seat = sitting.seats[seat_index]
        if seat.deadline is None or seat.deadline > timezone.now():
            return
        is_a_miss = not (clock_of(seat, sitting.table).forfeited or caretaker_has_begun(sitting.table, seat))
        if is_a_miss and seat.misses >= MOST_MISSES:
            _keep_seat(table_id, seat_index, seat.token)
            return
        if not move_for(sitting, STANDARD_BOT, Source.CARETAKER):
            return


def _keep_seat(table_id: int, seat_index: int, token: str) -> None:
    with changing(table_id) as change:
        seat = change.seats[seat_index]
        if seat.token == token and is_overdue(change, seat):
            why = f"{who(seat.index)} ran out of time again, so a bot took the seat."
            hand_to_bot(change, seat, Absence.MISSED, why)
