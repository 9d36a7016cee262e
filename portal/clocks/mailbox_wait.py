"""A reply that reached the mailbox in time is in time, so the caretaker waits until it has been emptied."""

from datetime import datetime, timedelta

from django.conf import settings

from portal.play.models import Heartbeat

LONGEST_WAIT = timedelta(hours=1)
"""For a mailbox that does not answer. Games must go on without it."""


def note_collection(began: datetime) -> None:
    Heartbeat.objects.update(collected_at=began)


def heard_until(now: datetime) -> datetime:
    """No move for a deadline up to then can still be on its way."""
    if not (settings.IMAP and settings.REPLY_ADDRESS):
        return now
    collected_at = Heartbeat.objects.values_list("collected_at", flat=True).first()
    return max(filter(None, (collected_at, now - LONGEST_WAIT)))
