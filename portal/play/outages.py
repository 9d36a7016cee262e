"""The sweep leaves a heartbeat. A gap in it is an outage, which counts against nobody."""

from datetime import datetime, timedelta

from portal.play.models import Heartbeat
from portal.play.timing.calendar import Span

# Four sweeps missed, and less than the shortest clock.
LONGEST_GAP = timedelta(seconds=20)


def outage_until(now: datetime) -> Span | None:
    return _gap(Heartbeat.objects.filter(pk=1).values_list("at", flat=True).first(), now)


def beat(now: datetime) -> Span | None:
    """Gives the outage that this beat ends, to one caller only. Call it in a transaction."""
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": now})
    outage = _gap(heartbeat.at, now)
    heartbeat.at = now
    heartbeat.save(update_fields=["at"])
    return outage


def _gap(last: datetime | None, now: datetime) -> Span | None:
    return Span(last, now) if last and now - last > LONGEST_GAP else None
