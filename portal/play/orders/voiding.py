"""When orders lose their ground: a rewind, a change of owner, the end of the game."""

from django.dispatch import receiver

from portal.play.changes import Cause, Change, table_changed
from portal.play.models import Seat
from portal.play.orders.books import void
from portal.site import rows


@receiver(table_changed)
def void_orders(change: Change, **_: object) -> None:
    for seat in change.seats:
        if not seat.order_changes:
            continue
        if change.cause is Cause.REWIND:
            void(change, seat, "The game was rewound, which voids all orders.", is_news=True)
        elif change.cause is Cause.HANDOVER and seat.taken_at_version == change.table.version:
            seat.order_reports.all().delete()
            _clear(seat, changes=0)
        elif change.cause is Cause.HANDOVER and not seat.is_present:
            void(change, seat, "A bot took your seat, which voids all your orders.")
        elif change.table.is_over and seat.orders:
            _clear(seat, seat.order_changes + 1)


def _clear(seat: Seat, changes: int) -> None:
    seat.orders, seat.order_changes = "", changes
    rows.update(seat)
