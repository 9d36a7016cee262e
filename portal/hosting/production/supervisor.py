"""Starting a site's parts in order, keeping them running, and stopping them in the opposite order."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NoReturn, Self

from django.core.management import CommandError

from portal.hosting.production.parts import Part
from portal.hosting.stopping import uninterrupted

logger = logging.getLogger(__name__)

_SECONDS_TO_SETTLE = 15
_LONGEST_PAUSE = 8


@dataclass
class _Watch:
    """A part that keeps dying is started again after longer and longer pauses."""

    part: Part
    started_at: float = field(default_factory=time.monotonic)
    pause: float = 0
    due_at: float | None = None

    def look(self) -> None:
        now = time.monotonic()
        if self.part.is_running:
            with suppress(OSError):
                self.part.trim_log()
        elif self.due_at is None:
            logger.warning(
                "%s has ended (status %s). Starting it again.", self.part.name, self.part.exit_status
            )
            had_settled = now - self.started_at > _SECONDS_TO_SETTLE
            self.pause = 0 if had_settled else min(self.pause * 2 or 0.5, _LONGEST_PAUSE)
            self.due_at = now + self.pause
        elif now >= self.due_at:
            self.started_at, self.due_at = now, None
            try:
                self.part.launch()
            except (OSError, CommandError) as error:
                logger.error("Cannot start %s: %s", self.part.name, error)


class Supervisor:
    def __init__(self) -> None:
        self._stages: list[tuple[Part, ...]] = []

    def launch(self, *parts: Part) -> None:
        """These are stopped together, before all that were launched earlier."""
        self._stages.append(parts)
        for part in parts:
            part.launch()

    def wait_until_ready(self) -> None:
        for part in self._parts:
            part.wait_until_ready()
        for part in self._parts:
            if not part.is_running:
                raise part.failure()

    def keep_running(self) -> NoReturn:
        watches = [_Watch(part) for part in self._parts]
        while True:
            time.sleep(0.2)
            for watch in watches:
                watch.look()

    @property
    def _parts(self) -> list[Part]:
        return [part for stage in self._stages for part in stage]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with uninterrupted():
            for stage in reversed(self._stages):
                for part in stage:
                    part.ask_to_stop()
                for part in stage:
                    part.wait_until_stopped()
