"""After a gap in the sweep's heartbeat, giving everyone back the time that the site was away."""

from django.db.models import F
from django.utils import timezone

from portal.clocks.models import Proposal
from portal.play import outages
from portal.play.changes import changing, writing
from portal.play.models import Pause, Seat, Table
from portal.play.timekeeping import keep_time


def credit_outage() -> None:
    """A clock can be credited twice to no effect, so a crash in here or a second sweep does no harm."""
    if outages.outage_until(timezone.now()):
        for table_id in sorted(set(Seat.objects.owing().filter(bot="").values_list("table", flat=True))):
            _credit_clocks(table_id)
    with writing():
        now = timezone.now()
        if outage := outages.beat(now):
            # An agreed pause ends on the date that was agreed.
            waiting = Table.objects.filter(waits_until__isnull=False).exclude(pause=Pause.AGREED)
            waiting.update(waits_until=F("waits_until") + outage.length)
            Proposal.objects.update(lapses_at=F("lapses_at") + outage.length)


def _credit_clocks(table_id: int) -> None:
    with changing(table_id) as change:
        for seat in change.seats:
            if seat.owed and seat.is_present:
                keep_time(change, seat)
                seat.save()
