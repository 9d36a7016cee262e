"""Waiting for a site to do something."""

import time
from collections.abc import Callable


class Failure(Exception):
    """A drill cannot go on."""


def until_none(problems: Callable[[], list[str]], seconds: float) -> list[str]:
    """Those that are left when the time is up."""
    give_up = time.monotonic() + seconds
    while (found := problems()) and time.monotonic() < give_up:
        time.sleep(0.5)
    return found


def wait_for(what: str, has_happened: Callable[[], object], seconds: float = 120) -> None:
    if until_none(lambda: [] if has_happened() else [what], seconds):
        raise Failure(f"Waited {seconds} seconds in vain for {what}.")
