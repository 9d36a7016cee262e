"""Time that counts against nobody: with no sweep, with no web process, or halted for maintenance."""

from datetime import datetime, timedelta

from django.utils import timezone

from portal.play.models import Heartbeat
from portal.play.timing.calendar import Span
from portal.site.statements import Statement

# Four sweeps missed, and less than the shortest clock.
LONGEST_GAP = timedelta(seconds=20)
SERVING_NOTED_EVERY = timedelta(seconds=5)

_heartbeat = Statement(lambda: Heartbeat.objects.filter(pk=1))


def outage_until(now: datetime) -> Span | None:
    """One that has not been credited yet."""
    heartbeat = _heartbeat.first()
    return _outage(heartbeat, now) if heartbeat else None


def counted_until(now: datetime) -> datetime:
    """A stored deadline that is later than this has not passed, whatever the time."""
    outage = outage_until(now)
    return outage.start if outage else now


def has_passed(deadline: datetime) -> bool:
    now = timezone.now()
    return deadline <= now and deadline <= counted_until(now)


def halted_since() -> datetime | None:
    return Heartbeat.objects.filter(pk=1).values_list("halted_at", flat=True).first()


def note_serving(now: datetime) -> None:
    if not Heartbeat.objects.filter(pk=1).update(served_at=now):
        Heartbeat.objects.get_or_create(pk=1, defaults={"at": now, "served_at": now})


def is_stopped(now: datetime) -> bool:
    """No deadline can pass, and no beat will change that."""
    heartbeat = _heartbeat.first()
    return heartbeat is not None and _is_stopped(heartbeat, now)


def beat(now: datetime) -> Span | None:
    """Gives the outage that this beat ends, to one caller only. Call it in a transaction."""
    heartbeat = _locked(now)
    outage = None if _is_stopped(heartbeat, now) else _outage(heartbeat, now)
    unserved_since = None if heartbeat.halted_at else _unserved_since(heartbeat, now)
    heartbeat.at = min(heartbeat.at, unserved_since) if unserved_since else now
    heartbeat.swept_at = now
    heartbeat.save(update_fields=["at", "swept_at"])
    return outage


def halt(now: datetime) -> bool:
    """Begins an outage that no beat ends, unless there is one already. Call it in a transaction."""
    heartbeat = _locked(now)
    if heartbeat.halted_at:
        return False
    gap = _outage(heartbeat, now)
    heartbeat.halted_at = gap.start if gap else now
    heartbeat.save(update_fields=["halted_at"])
    return True


def end_halt(now: datetime) -> Span | None:
    """Gives the whole of it, however short, to one caller only. Call it in a transaction."""
    heartbeat = _locked(now)
    if heartbeat.halted_at is None:
        return None
    outage = _outage(heartbeat, now)
    heartbeat.at, heartbeat.halted_at = now, None
    heartbeat.save(update_fields=["at", "halted_at"])
    return outage


def _locked(now: datetime) -> Heartbeat:
    return Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": now})[0]


def _is_stopped(heartbeat: Heartbeat, now: datetime) -> bool:
    return bool(heartbeat.halted_at or _unserved_since(heartbeat, now))


def _unserved_since(heartbeat: Heartbeat, now: datetime) -> datetime | None:
    """Workers can outlive every web process, and then nobody can move."""
    served_at = heartbeat.served_at
    return served_at if served_at and now - served_at > 2 * SERVING_NOTED_EVERY else None


def _outage(heartbeat: Heartbeat, now: datetime) -> Span | None:
    if heartbeat.halted_at:
        return Span(min(heartbeat.halted_at, now), now)
    return Span(heartbeat.at, now) if now - heartbeat.at > LONGEST_GAP else None
