"""Waking sockets and workers after a commit, without making the request wait for either.

A call that is dropped or fails loses nothing: pages poll, and the sweep finds the row.
"""

import logging
import queue
import threading
import time
from collections.abc import Callable
from functools import partial
from math import inf

from django.db import close_old_connections, transaction
from kombu.exceptions import OperationalError
from redis import RedisError

logger = logging.getLogger(__name__)

Call = Callable[[], object]

_MOST_WAITING = 10_000
_SECONDS_BETWEEN_WARNINGS = 30


class _Courier:
    """A thread that makes calls in order. One that is waiting already is not added again."""

    def __init__(self, name: str, rest: float) -> None:
        self.calls: queue.Queue[Call] = queue.Queue()
        self._waiting: set[Call] = set()
        self._rest = rest
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._warned_at = -inf

    def add(self, call: Call) -> None:
        with self._lock:
            if self._thread.ident is None:
                self._thread.start()
            if len(self._waiting) >= _MOST_WAITING:
                self._warn("Too many calls are waiting after their commits, so some are dropped.")
            elif call not in self._waiting:
                self._waiting.add(call)
                self.calls.put(call)

    def _work(self) -> None:
        while True:
            call = self.calls.get()
            with self._lock:
                self._waiting.remove(call)
            try:
                call()
            except (RedisError, OperationalError):
                self._warn("Redis is away. Pages and workers will catch up.")
            except Exception:
                logger.exception("A call after a commit failed.")
            finally:
                close_old_connections()
                self.calls.task_done()
            if self._rest:
                time.sleep(self._rest)

    def _warn(self, text: str) -> None:
        if time.monotonic() - self._warned_at > _SECONDS_BETWEEN_WARNINGS:
            self._warned_at = time.monotonic()
            logger.warning(text)


_prompt = _Courier("after-commit", rest=0)
_unhurried = _Courier("soon-after-commit", rest=0.1)


def after_commit(call: Call) -> None:
    transaction.on_commit(partial(hand_over, call))


def soon_after_commit(call: Call) -> None:
    """For a call that serves any number of commits. In a rush, it is made ten times a second at most."""
    transaction.on_commit(partial(_unhurried.add, call))


def hand_over(call: Call) -> None:
    _prompt.add(call)


def wait_until_done() -> None:
    # Where tasks run at once, a call on one thread may add one to the other.
    while _prompt.calls.unfinished_tasks or _unhurried.calls.unfinished_tasks:
        _prompt.calls.join()
        _unhurried.calls.join()
