"""Ctrl-C and SIGTERM while the site is starting. Once it runs, daphne handles both."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def interrupt_on_signals() -> None:
    for number in _SIGNALS:
        signal.signal(number, signal.default_int_handler)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A signal takes effect when the block is over."""
    received: list[int] = []
    for number in _SIGNALS:
        signal.signal(number, lambda number, _: received.append(number))
    try:
        yield
    finally:
        interrupt_on_signals()
    if received:
        raise KeyboardInterrupt
