"""Requests come first. A process runs one thread's Python at a time, so a task that works slows them all."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_WAIT = 0.25

_requests = 0
_none_left = threading.Condition()


@contextmanager
def answering() -> Iterator[None]:
    global _requests
    with _none_left:
        _requests += 1
    try:
        yield
    finally:
        with _none_left:
            _requests -= 1
            if not _requests:
                _none_left.notify_all()


def give_way() -> None:
    """Before a piece of work, waits a little for this process to have no request to answer."""
    with _none_left:
        _none_left.wait_for(lambda: not _requests, _LONGEST_WAIT)
