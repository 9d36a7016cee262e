"""One test's run: its dice, its size, and what went wrong. `scripts/fuzz` sets the seed and the size."""

import os
import signal
import time
import traceback
from collections import Counter
from contextlib import contextmanager

from django.db import transaction

from games.kit import Dice

SEED = os.environ.get("TURNPOST_FUZZ_SEED", "usual")
SIZE = int(os.environ.get("TURNPOST_FUZZ_SIZE", "1"))
# Of the processor's time, which a busy machine does not stretch. A trial takes a hundredth of it.
_SECONDS_FOR_A_HANG = 10


class Hang(BaseException):
    """Not an Exception, which the portal would take for a fault in the rules."""


def _give_up(*_):
    raise Hang


@contextmanager
def hang_guard():
    former = signal.signal(signal.SIGVTALRM, _give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_FOR_A_HANG)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, former)


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Fuzzing:
    def __init__(self, name, folder):
        self.dice = Dice(f"{SEED} {name}")
        self.outcomes = Counter()
        self._folder = folder
        self._faults = {}
        self._slowest = (0, b"")

    @contextmanager
    def trial(self, content):
        """Goes on after a fault, and keeps the first input that caused each."""
        content = content if isinstance(content, bytes) else ascii(content).encode()
        began = time.process_time()
        try:
            with hang_guard():
                yield
        except (Exception, Hang) as fault:
            ours = [
                each for each in traceback.extract_tb(fault.__traceback__) if "-packages" not in each.filename
            ]
            place = (type(fault), ours[-1].filename, ours[-1].lineno)
            if place not in self._faults:
                path = self._folder / f"fault-{len(self._faults) + 1}"
                path.write_bytes(content)
                where = "".join(traceback.format_list(ours[-3:]))
                self._faults[place] = f"{fault!a:.300}\n{where}  The input is in {path}"
        self._slowest = max(self._slowest, (time.process_time() - began, content))

    def conclude(self, *expected):
        """Each of these outcomes must have come up, or the inputs never got far enough to test anything."""
        print(dict(self.outcomes))
        if seconds := self._slowest[0]:
            (path := self._folder / "slowest").write_bytes(self._slowest[1])
            print(f"The slowest input took {seconds:.2f} s, and is in {path}")
        assert not self._faults, "\n\n".join([f"With seed {SEED} and size {SIZE}:", *self._faults.values()])
        assert set(expected) <= set(self.outcomes)
