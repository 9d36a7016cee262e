"""Sending what is in the outbox. No transaction is open while another server is at work."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from portal.notices import alerts, mailing
from portal.notices.models import Channel, Notice
from portal.notices.senders import Senders
from portal.site.locks import alone_among_workers
from portal.site.traffic import give_way

logger = logging.getLogger(__name__)

REFUSED_ATTEMPTS = 5
_LONGEST_WAIT = timedelta(minutes=15)
_LONGEST_SEND = timedelta(minutes=5)
_MOST_IN_A_GO = 50
_SLOW_SECONDS = 5
_MOST_SLOW_IN_A_GO = 3


class Way(NamedTuple):
    send: Callable[[Notice], Notice.State]
    senders: Senders
    most_attempts: int


# Two days of attempts for mail, and an hour and a half for what is of use only while it is fresh.
WAYS = {
    Channel.MAIL: Way(mailing.send, Senders(3), 200),
    Channel.WEBHOOK: Way(alerts.send_to_webhook, Senders(2), 10),
    Channel.PUSH: Way(alerts.send_to_browser, Senders(2), 10),
}


def due() -> QuerySet[Notice]:
    return Notice.objects.filter(state=Notice.State.WAITING, due_at__lte=timezone.now())


def deliver_due(channel: Channel) -> None:
    """Oldest first. The sweep calls again for whatever is left."""
    way = WAYS[channel]
    slow_routes: list[str] = []
    in_other_hands = Q()
    for _ in range(_MOST_IN_A_GO):
        waiting = due().filter(channel=channel).exclude(route__in=slow_routes).exclude(in_other_hands)
        with way.senders.next_of(waiting) as notice:
            if notice is None:
                return
            give_way()
            began = time.monotonic()
            # One mail may do the job of the next, so two workers must not write to one reader at once.
            with alone_among_workers(f"{channel} to {notice.user_id} at {notice.route}") as is_alone:
                if not is_alone:
                    in_other_hands |= Q(user=notice.user_id, route=notice.route)
                elif _claim(notice):
                    _send(notice, way)
        if time.monotonic() - began > _SLOW_SECONDS:
            slow_routes.append(notice.route)
        if len(slow_routes) == _MOST_SLOW_IN_A_GO:
            return


def _claim(notice: Notice) -> bool:
    """Booking another attempt first keeps other processes off, and covers a crash in mid-send."""
    unclaimed = due().filter(pk=notice.pk, attempts=notice.attempts)
    notice.attempts += 1
    return bool(unclaimed.update(attempts=notice.attempts, due_at=timezone.now() + _LONGEST_SEND))


def _send(notice: Notice, way: Way) -> None:
    stored = Notice.objects.filter(pk=notice.pk)
    try:
        state = way.send(notice)
    except Exception as error:
        logger.warning("Notice %s could not be sent by %s: %r", notice.pk, notice.channel, error)
        wait = min(timedelta(minutes=2 ** min(notice.attempts - 1, 10)), _LONGEST_WAIT)
        stored.update(last_error=repr(error), due_at=timezone.now() + wait)
        if notice.attempts < (REFUSED_ATTEMPTS if mailing.is_refusal(error) else way.most_attempts):
            return
        state = Notice.State.FAILED
    if state is not Notice.State.HELD:
        # A letter may hold a link that resets a password.
        stored.update(state=state, body="", due_at=timezone.now())
