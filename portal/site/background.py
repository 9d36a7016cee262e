"""Waking sockets and workers after a commit, without making the request wait for either.

A call that is dropped or fails loses nothing: pages poll, and the sweep finds the row.
"""

import logging
import queue
import threading
import time
from collections.abc import Callable
from math import inf

from django.db import close_old_connections, transaction
from kombu.exceptions import OperationalError
from redis import RedisError

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_WARNINGS = 30

_calls: queue.Queue[Callable[[], object]] = queue.Queue(maxsize=10_000)
_starting = threading.Lock()
_thread: threading.Thread | None = None


def after_commit(call: Callable[[], object]) -> None:
    transaction.on_commit(lambda: hand_over(call))


def wait_until_done() -> None:
    _calls.join()


def hand_over(call: Callable[[], object]) -> None:
    global _thread
    with _starting:
        if _thread is None:
            _thread = threading.Thread(target=_work, name="after-commit", daemon=True)
            _thread.start()
    try:
        _calls.put_nowait(call)
    except queue.Full:
        logger.warning("Too many calls are waiting after their commits; one was dropped.")


def _work() -> None:
    warned_at = -inf
    while True:
        call = _calls.get()
        try:
            call()
        except (RedisError, OperationalError) as error:
            if time.monotonic() - warned_at > _SECONDS_BETWEEN_WARNINGS:
                warned_at = time.monotonic()
                logger.warning("Redis is away (%s). Pages and workers will catch up.", type(error).__name__)
        except Exception:
            logger.exception("A call after a commit failed.")
        finally:
            close_old_connections()
            _calls.task_done()
