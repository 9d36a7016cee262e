"""A late five-player Agricola page, against the empty view."""

from collections.abc import AsyncIterator

from benchmarks.connection import Answer
from benchmarks.figures import Baseline, Figure, Value, at_most, timing
from benchmarks.lab import Lab
from benchmarks.line_up import Seating
from games.agricola.game import AGRICOLA

_NAME = "Late Agricola page for 5"


async def measure(lab: Lab) -> AsyncIterator[Figure]:
    sizes = lab.sizes
    for mode in lab.modes:
        client = await lab.shared(mode)
        options = (f"--moves=-{sizes.late_moves}", f"--games={sizes.late_games}")
        pages: list[Answer] = []
        empties: list[float] = []
        for table in await client.stage(Seating(AGRICOLA, 5), *options):
            await table.find_mover()
            # This one only warms up.
            await table.load_page()
            await client.empty_view()
            while await table.move() and await table.find_mover():
                await client.settle()
                pages.append(await table.load_page())
                empties.append(await client.empty_view())

        times = timing([page.milliseconds for page in pages])
        yield Figure(_NAME, mode, times, Baseline("empty view", timing(empties)), at_most(6))
        largest = max(pages, key=lambda page: len(page.wire))
        how = largest.headers.get("content-encoding", "no compression")
        note = f"Sent with {how}. The HTML is {len(largest.body) / 1000:.0f} KB."
        size = Value(len(largest.wire) / 1000, "KB")
        yield Figure(f"{_NAME}, the largest on the wire", mode, size, target=at_most(30), note=note)
