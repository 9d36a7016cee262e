"""The processor time and memory that a site's processes use."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from benchmarks.site import Site


def resident_bytes(site: Site) -> int:
    """Of its first web process, which is the whole of an embedded site while no bot thinks."""
    return site.parts["web-1"].memory_info().rss


class Meter:
    """Adds up milliseconds of CPU for each kind of part: web, worker, postgres and so on."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.used: defaultdict[str, float] = defaultdict(float)

    @contextmanager
    def running(self) -> Iterator[None]:
        before = self._read()
        yield
        for name, seconds in self._read().items():
            self.used[name.partition("-")[0]] += 1000 * (seconds - before[name])

    def _read(self) -> dict[str, float]:
        return {name: _seconds(process) for name, process in self.site.parts.items()}


def _seconds(parent: psutil.Process) -> float:
    total = 0.0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total
