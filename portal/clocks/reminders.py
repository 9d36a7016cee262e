"""The first step of the ladder: a word before the time is up, and another when the bank begins."""

from portal.notices import outbox
from portal.notices.turn_topics import reminder
from portal.play.changes import changing
from portal.play.timekeeping import is_overdue, read_clock, set_clock


def remind(table_id: int, seat_index: int) -> None:
    with changing(table_id) as change:
        seat = change.seats[seat_index]
        clock = read_clock(change, seat)
        if clock.reminder is None or clock.reminder > change.now:
            return
        if is_overdue(change, seat):
            seat.remind_at = None
        else:
            outbox.tell_seats([seat], change.table, reminder)
            set_clock(change, seat, clock.after_reminding(change.now))
        seat.save()
