"""After an outage, giving everyone back the time that the site was away or halted."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from portal.clocks.models import Proposal
from portal.play import outages
from portal.play.changes import changing, writing
from portal.play.models import Pause, Seat, Status, Table
from portal.play.timekeeping import keep_time
from portal.play.timing.calendar import Span
from portal.site.locks import alone


def credit_outage() -> None:
    """For a gap in the heartbeat. A halt is credited by whoever ends it."""
    credited = None if outages.is_stopped(timezone.now()) else outages.outage_until(timezone.now())
    if credited:
        # On a large site this outlasts several sweeps, which should not all do it.
        with alone("crediting", wait=False) as is_alone:
            if not is_alone:
                return
            credit_clocks()
    with writing():
        outage = outages.beat(timezone.now())
        if outage and credited and outage.start == credited.start:
            put_off_expiries(outage)
        elif outage:
            # A restore or a returning web process has come in between. The next sweep credits it.
            transaction.set_rollback(True)


def credit_clocks() -> None:
    """Before the outage is ended. A clock can be credited twice to no effect, so a crash does no harm.

    The shortest clocks come last, since each runs from when it is credited.
    """
    running = Table.objects.filter(pk__in=Seat.objects.owing().filter(bot="").values("table"))
    in_order = running.order_by(F("move_seconds").desc(nulls_first=True), "pk")
    for table_id in list(in_order.values_list("pk", flat=True)):
        with changing(table_id) as change:
            for seat in change.seats:
                if seat.owed and seat.is_present:
                    keep_time(change, seat)
                    seat.save()


def put_off_expiries(outage: Span) -> None:
    """In the transaction that ends the outage. A pause ends on the date that was set for it."""
    expiring = Table.objects.filter(status=Status.OPEN) | Table.objects.filter(pause=Pause.DESERTED)
    # By id first, since an UPDATE takes its rows in any order. A proposal is guarded by its table's lock.
    reached = expiring | Table.objects.filter(pk__in=Proposal.objects.values("table"))
    list(reached.order_by("pk").select_for_update(no_key=True).values_list("pk"))
    expiring.filter(waits_until__isnull=False).update(waits_until=F("waits_until") + outage.length)
    Proposal.objects.update(lapses_at=F("lapses_at") + outage.length)
