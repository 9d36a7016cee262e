"""Asking Celery's broker about its queues and workers."""

from kombu.exceptions import KombuError
from redis import RedisError

from portal.celery import app
from portal.queues import Queue

FAILURES = (KombuError, RedisError, OSError)
_SECONDS_FOR_WORKERS_TO_ANSWER = 2


def queue_lengths() -> dict[str, int]:
    return {queue.value: queue.waiting() for queue in Queue}


def workers_by_queue() -> dict[str, int]:
    answers = app.control.inspect(timeout=_SECONDS_FOR_WORKERS_TO_ANSWER).active_queues() or {}
    served = [queue["name"] for queues in answers.values() for queue in queues]
    return {queue.value: served.count(queue.value) for queue in Queue}
