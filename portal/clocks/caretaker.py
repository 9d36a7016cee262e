"""When a deadline passes, a bot takes that one turn."""

from django.utils import timezone

from games.kit.game import STANDARD_BOT
from portal.play.bots import move_for
from portal.play.models import Source
from portal.play.sights import sitting_at


def take_overdue_turn(table_id: int, seat_index: int) -> None:
    """Safe to run twice at once, or against the player: each move spends the seat's token.

    A new turn has a new deadline, so the caretaker stops when the overdue one is over.
    """
    while True:
        sitting = sitting_at(table_id, seat_index)
        deadline = sitting.seats[seat_index].deadline
        if deadline is None or deadline > timezone.now():
            return
        if not move_for(sitting, STANDARD_BOT, Source.CARETAKER):
            return
