"""A table page while bots play six games flat out, against the same page on the quiet site."""

import asyncio
import random
from collections.abc import AsyncIterator
from statistics import median, quantiles
from time import monotonic

import psutil

from benchmarks.client import Client
from benchmarks.figures import Baseline, Figure, Value, at_most
from benchmarks.lab import Lab
from benchmarks.line_up import Seating
from benchmarks.programs import Failure
from benchmarks.site import Mode
from benchmarks.tables import Table
from games.agricola.game import AGRICOLA

_NAME = "Late Agricola page while bots think"
# Bots wait for a lull in requests, so pages that came back to back would keep them from thinking.
_SECONDS_BETWEEN_PAGES = (0.05, 0.15)
_SECONDS_OF_A_STOPPED_GAME = 0.4


async def measure(lab: Lab) -> AsyncIterator[Figure]:
    if Mode.EMBEDDED not in lab.modes:
        return
    sizes, chance = lab.sizes, random.Random(0)
    async with lab.fresh(Mode.EMBEDDED) as client:
        [table] = await client.stage(Seating(AGRICOLA, 5), f"--moves=-{sizes.late_moves}")
        await table.find_mover()
        quiet: list[float] = []
        busy: list[float] = []
        moves, seconds = 0, 0.0
        for _ in range(1 + sizes.samples // sizes.block):
            quiet += await _pages(table, sizes.block, chance)
            before, started = await _bots(client, "start"), monotonic()
            busy += await _pages(table, sizes.block, chance)
            moves += await _bots(client, "stop") - before
            seconds += monotonic() - started
            await _last_moves(client)
        children = psutil.Process(client.site.pid).children(recursive=True)
        megabytes = sum(child.memory_info().rss for child in children) / 1e6
    if not moves:
        raise Failure("The bots made no move.")

    note = f"Six games of four standard bots made {moves / seconds:.0f} moves a second meanwhile."
    for name, statistic, most in (("median", median, 1.25), ("95th percentile", _p95, 1.5)):
        with_bots, without = (Value(statistic(times[sizes.block :]), "ms") for times in (busy, quiet))
        baseline = Baseline("quiet site", without)
        yield Figure(f"{_NAME}, {name}", Mode.EMBEDDED, with_bots, baseline, at_most(most), note)
    yield Figure("Memory of the process that bots think in", Mode.EMBEDDED, Value(megabytes, "MB"))


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


async def _pages(table: Table, count: int, chance: random.Random) -> list[float]:
    times = []
    for _ in range(count):
        await asyncio.sleep(chance.uniform(*_SECONDS_BETWEEN_PAGES))
        times.append((await table.load_page()).milliseconds)
    return times


async def _bots(client: Client, order: str) -> int:
    """A count that grows by one with each of their moves."""
    return int((await client.connection.request("POST", f"/bench/bots/{order}")).body)


async def _last_moves(client: Client) -> None:
    """Waits for the bots that were thinking when they were stopped."""
    count = None
    while count != (count := await _bots(client, "stop")):
        await asyncio.sleep(_SECONDS_OF_A_STOPPED_GAME)
