"""The parts that are Turnpost's own commands."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from django.core.management import CommandError

from portal.hosting.production.parts import Launch, Part
from portal.hosting.production.ports import is_listening


def turnpost(*arguments: str) -> list[str]:
    return [sys.executable, str(Path(sys.argv[0]).absolute()), *arguments]


class Process(Part):
    # A mail server may take two minutes to confirm a mail.
    seconds_to_stop = 130

    def __init__(
        self, name: str, run: Path, arguments: Sequence[str], environment: Mapping[str, str]
    ) -> None:
        super().__init__(name, run)
        self._launch = Launch(turnpost(*arguments), environment=environment)

    def prepare(self) -> Launch:
        return self._launch


class Web(Process):
    def __init__(self, name: str, run: Path, port: int, environment: Mapping[str, str]) -> None:
        super().__init__(name, run, ["web", "--port", str(port)], environment)
        self._port = port

    def is_ready(self) -> bool:
        return is_listening("127.0.0.1", self._port)


def run_to_its_end(arguments: Sequence[str], environment: Mapping[str, str]) -> list[str]:
    """The lines that it prints. Ctrl-C does not reach it, so it never leaves its work half done."""
    done = subprocess.run(
        turnpost(*arguments),
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    if done.returncode:
        raise CommandError(f"{done.stdout}The site was not started, since {arguments[0]} failed.")
    return done.stdout.splitlines()
