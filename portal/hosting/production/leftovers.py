"""Processes that have outlived their parent.

Every process of a part inherits a lock on the part's lock file. Unlike a process id, that cannot come
to mean some other program.
"""

import fcntl
import os
import signal
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

from django.core.management import CommandError

_STEPS = ((signal.SIGTERM, 5), (signal.SIGKILL, 20))


def try_lock(file: IO[bytes]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def take_over(file: IO[bytes]) -> None:
    """Takes the lock, and first ends whatever holds it."""
    for how, seconds in _STEPS:
        if try_lock(file):
            return
        for pid in _holders(Path(file.name).resolve()):
            with suppress(ProcessLookupError):
                os.kill(pid, how)
        give_up = time.monotonic() + seconds
        while time.monotonic() < give_up:
            if try_lock(file):
                return
            time.sleep(0.05)
    raise CommandError(f"A process from an earlier start still has {file.name} open. End it, and try again.")


def _holders(lock: Path) -> Iterator[int]:
    for process in Path("/proc").glob("[0-9]*"):
        # Another user's process, or one that has just ended.
        with suppress(OSError):
            if any(_holds(descriptor, lock) for descriptor in (process / "fd").iterdir()):
                yield int(process.name)


def _holds(descriptor: Path, lock: Path) -> bool:
    try:
        details = descriptor.parent.with_name("fdinfo") / descriptor.name
        return descriptor.readlink() == lock and "FLOCK" in details.read_text()
    except FileNotFoundError:
        return False
