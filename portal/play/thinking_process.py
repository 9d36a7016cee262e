"""The child process in which bots think, so that they never hold the interpreter that pages need."""

import json
import os
import pickle
import selectors
import subprocess
import sys
import threading
from contextlib import suppress

from games.kit.dice import Seed
from games.kit.running import thinker as program
from games.kit.running.match import Sight

IDLE_SECONDS = 60
SECONDS_TO_THINK = 5
"""Of the processor's time."""
SECONDS_TO_ANSWER = 15
"""By the clock. Only a child that a busy machine starves takes so long."""
_LONGEST_ANSWER = 65536


class Unfit(Exception):
    """The child cannot start, is starved, or cannot run this bot. It is safe to try in this process."""


class Lost(Exception):
    """The child hung or died over this thought, as this process might."""


class Thinker:
    """One thought at a time. The child starts when it is needed, and ends when idle or with this process."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None

    def move(self, sight: Sight, level: str, seed: Seed) -> str:
        try:
            question = program.question(sight, level, seed)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise Unfit from error
        with self._turn:
            # The first may find that the child has ended for idleness, or has been killed.
            line = self._ask(question) or self._ask(question)
        if not line:
            raise Lost
        if not isinstance(text := json.loads(line), str):
            raise Unfit
        return text

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            with suppress(BrokenPipeError), child:
                pass

    def _ask(self, question: bytes) -> bytes:
        """Nothing if the child has ended."""
        child = self._child or self._start()
        assert child.stdin is not None
        line = b""
        try:
            with suppress(BrokenPipeError):
                # Pickled again, so that a question which cannot be loaded is still read to its end.
                pickle.dump(question, child.stdin)
                child.stdin.flush()
                line = self._line_from(child)
        finally:
            if not line:
                self.close()
        return line

    def _start(self) -> subprocess.Popen[bytes]:
        try:
            self._child = child = subprocess.Popen(
                [sys.executable, "-P", "-m", program.__name__, str(IDLE_SECONDS), str(SECONDS_TO_THINK)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                # Out of Ctrl-C's reach. In a session of its own, Linux would not weigh its niceness.
                process_group=0,
            )
        except OSError as error:
            raise Unfit from error
        threading.Thread(target=child.wait, name="thinker", daemon=True).start()
        with suppress(Unfit):
            if self._line_from(child) == program.READY:
                return child
        self.close()
        raise Unfit

    def _line_from(self, child: subprocess.Popen[bytes]) -> bytes:
        assert child.stdout is not None
        line = b""
        # `select` fails on a high file number, which a site with many sockets has.
        with selectors.DefaultSelector() as selector:
            selector.register(child.stdout, selectors.EVENT_READ)
            while not line.endswith(b"\n"):
                if not selector.select(SECONDS_TO_ANSWER):
                    raise Unfit
                if not (more := os.read(child.stdout.fileno(), _LONGEST_ANSWER)):
                    return b""
                line += more
        return line
