"""A move through the API, against an empty view that commits one row."""

from collections.abc import AsyncIterator

from benchmarks.figures import Baseline, Figure, at_most
from benchmarks.lab import Lab, Side, moving
from benchmarks.line_up import FULLEST


async def measure(lab: Lab) -> AsyncIterator[Figure]:
    for mode in lab.modes:
        client = await lab.shared(mode)
        for seating, series in zip(FULLEST, await client.seat(FULLEST), strict=True):
            move, empty = await lab.in_turns(moving(client, [series]), Side(client, client.empty_view))
            yield Figure(f"Move, {seating}", mode, move, Baseline("empty view", empty), at_most(3))
