"""Requests come first. A process runs one thread's Python at a time, so a task that works slows them all."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_WAIT = 0.25
# Requests come in bursts: after a move, every open page of its table asks at once.
_LULL = 0.005

_requests = 0
_busy_until = 0.0
_none_left = threading.Condition()


@contextmanager
def answering() -> Iterator[None]:
    global _requests, _busy_until
    with _none_left:
        _requests += 1
    try:
        yield
    finally:
        with _none_left:
            _requests -= 1
            _busy_until = time.monotonic() + _LULL
            if not _requests:
                _none_left.notify_all()


def give_way() -> None:
    """Before a piece of work, waits a little for a lull in this process's requests."""
    give_up = time.monotonic() + _LONGEST_WAIT
    with _none_left:
        while (wait := (give_up if _requests else min(_busy_until, give_up)) - time.monotonic()) > 0:
            _none_left.wait(wait)
