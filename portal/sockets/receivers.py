from django.dispatch import receiver

from portal.play.changes import Cause, Change, table_changed
from portal.sockets import nudges


@receiver(table_changed)
def nudge_pages(change: Change, **_: object) -> None:
    seating = change.cause in (Cause.SEATING, Cause.START, Cause.ABANDON)
    nudges.nudge_table(change.table, seats_changed=seating or change.cause is Cause.HANDOVER)
    nudges.nudge_users(seat.user_id for seat in change.seats)
    if seating and not change.table.private:
        nudges.nudge_lobby()
