"""What a check finds, and running checks so that none can hang."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.db import connections

from portal.operations.logs.secrecy import described


@dataclass(frozen=True)
class Finding:
    subject: str
    words: str
    remedy: str = ""
    """Only a problem has one."""

    def __str__(self) -> str:
        line = f"{'PROBLEM' if self.remedy else 'ok':8} {self.subject}: {self.words}"
        return f"{line}\n{'':8} To mend it: {self.remedy}" if self.remedy else line


@dataclass(frozen=True)
class Check:
    subject: str
    look: Callable[[], Iterable[Finding]]
    if_silent: str
    """The remedy, should it give no answer."""


def examine(checks: Sequence[Check], seconds: float) -> Iterator[Finding]:
    """All at once. One that is not done in time is left behind, and ends with the process."""
    give_up = time.monotonic() + seconds
    running = [_Running(check) for check in checks]
    for each in running:
        each.start()
    for each in running:
        each.join(give_up - time.monotonic())
        is_stuck = each.is_alive()
        yield from list(each.findings)
        if is_stuck:
            yield Finding(each.check.subject, f"No answer within {seconds:g} seconds.", each.check.if_silent)


class _Running(threading.Thread):
    def __init__(self, check: Check) -> None:
        super().__init__(daemon=True)
        self.check = check
        self.findings: list[Finding] = []

    def run(self) -> None:
        try:
            for finding in self.check.look():
                self.findings.append(finding)
        except Exception as error:
            words = f"The check failed ({described(error)})."
            self.findings.append(Finding(self.check.subject, words, self.check.if_silent))
        finally:
            connections.close_all()
