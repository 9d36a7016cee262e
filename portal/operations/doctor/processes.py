"""Redis, the workers, the sweep and the web processes."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone
from redis import Redis, RedisError

from games.kit import counted
from portal.operations import broker
from portal.operations.doctor.findings import Finding
from portal.operations.logs.secrecy import described
from portal.play.models import Heartbeat
from portal.play.outages import LONGEST_GAP
from portal.site.durations import rough_span

MEND_REDIS = (
    "Start or restart Redis, or `serve --production` if it is the site's own. If it runs, check REDIS_URL."
)
LONGEST_QUEUE = 500
_SECONDS = 2


def redis_and_workers() -> Iterator[Finding]:
    if not settings.REDIS_URL:
        yield Finding("Redis", "REDIS_URL is not set, so the workers are threads of `serve`.")
        return
    try:
        with Redis.from_url(
            settings.REDIS_URL, socket_timeout=_SECONDS, socket_connect_timeout=_SECONDS, retry=None
        ) as client:
            # One that is full, or a replica, still answers a ping.
            client.set("turnpost:doctor", "", ex=1)
    except RedisError as error:
        words = f"It cannot be used ({described(error)}). People can move, but bots, mail and clocks wait."
        yield Finding("Redis", words, MEND_REDIS)
        return
    yield Finding("Redis", "It takes writes.")

    lengths = broker.queue_lengths()
    for queue, workers in broker.workers_by_queue().items():
        yield queue_finding(queue, workers, lengths[queue])


def queue_finding(queue: str, workers: int, length: int) -> Finding:
    subject, backlog = f"Queue {queue}", f"{counted(length, 'task')} waiting"
    if not workers:
        return Finding(subject, f"No worker answers; {backlog}.", f"Start or restart `worker {queue}`.")
    remedy = f"Start another `worker {queue}`, or give it more --threads." if length > LONGEST_QUEUE else ""
    return Finding(subject, f"{counted(workers, 'worker')}; {backlog}.", remedy)


def heartbeats() -> Iterator[Finding]:
    heartbeat = Heartbeat.objects.first() or Heartbeat()
    if settings.REDIS_URL or connection.vendor != "sqlite":
        mend_web = "Start or restart `web`, or `serve --production`."
        mend_sweep = "Start or restart `beat` and `worker clocks`, or `serve --production`."
    else:
        mend_web = mend_sweep = "Start or restart `serve`."
    yield _pulse("Web processes", heartbeat.served_at, mend_web)
    yield _pulse("Sweep", heartbeat.swept_at, mend_sweep)
    if heartbeat.halted_at:
        yield Finding("Clocks", "A moderator has stopped them for maintenance.")


def _pulse(subject: str, last: datetime | None, remedy: str) -> Finding:
    if last is None:
        return Finding(subject, "Never heard from.", remedy)
    age = timezone.now() - last
    if age < -LONGEST_GAP:
        words = f"Last heard from {rough_span(-age)} in the future."
        return Finding(subject, words, "Set the clocks of all the site's machines right.")
    ago = rough_span(max(age, timedelta(seconds=1)))
    if age > LONGEST_GAP:
        return Finding(subject, f"Last heard from {ago} ago, so no clock is running.", remedy)
    return Finding(subject, f"Heard from {ago} ago.")
