"""Thousands of open sockets on one daphne: the memory for each, and moves against a site with none."""

import asyncio
import resource
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from itertools import islice
from time import perf_counter

from websockets.asyncio.client import ClientConnection
from websockets.protocol import State

from benchmarks.client import Client
from benchmarks.figures import Baseline, Figure, Value, at_least, at_most
from benchmarks.lab import Lab, moving
from benchmarks.line_up import SMALLEST, Seating, mixed
from benchmarks.listening import drop, listen
from benchmarks.programs import Failure
from benchmarks.staged import Player
from benchmarks.tables import Table
from benchmarks.usage import resident_bytes
from games.bargello.game import BARGELLO

_OPENED_AT_ONCE = 20
_OTHER_FILES = 500
_PLAYED = mixed(SMALLEST, 6)


async def measure(lab: Lab) -> AsyncIterator[Figure]:
    _allow_files(lab.sizes.sockets + _OTHER_FILES)
    for mode in lab.modes:
        plain = await lab.shared(mode)
        async with lab.fresh(mode) as crowded:
            with closing(crowded.without_proxy()) as one, closing(plain.without_proxy()) as other:
                for figure in await _compare(lab, one, other):
                    yield figure


async def _compare(lab: Lab, crowded: Client, plain: Client) -> list[Figure]:
    count, mode = lab.sizes.sockets, crowded.site.mode
    idle = await crowded.stage(Seating(BARGELLO, 2), "--moves=4", f"--tables={count // 2}")
    watched, unwatched = await crowded.seat(_PLAYED), await plain.seat(_PLAYED)
    tables = [*[await series.ready() for series in watched], *idle]
    pages = ((table, player) for table in tables for player in table.players)

    sockets: list[ClientConnection] = []
    try:
        # The first loads code, which is no cost of each socket.
        await _open(islice(pages, 1), sockets)
        await crowded.settle()
        before, started = resident_bytes(crowded.site), perf_counter()
        others = islice(pages, count - 1)
        await asyncio.gather(*(_open(others, sockets) for _ in range(_OPENED_AT_ONCE)))
        note = f"Each is a different player's, at their table. Opening took {perf_counter() - started:.0f} s."
        each = Value((resident_bytes(crowded.site) - before) / (count - 1) / 1000, "KB")

        among, alone = await lab.in_turns(moving(crowded, watched), moving(plain, unwatched))
        still_open = Value(sum(socket.state is State.OPEN for socket in sockets), "sockets")
    finally:
        drop(sockets)
    return [
        Figure(
            "Still open on one daphne after the moves", mode, still_open, target=at_least(count), note=note
        ),
        Figure("Memory for each socket", mode, each, target=at_most(100)),
        Figure(f"Move with {count:,} sockets open", mode, among, Baseline("with none", alone), at_most(1.5)),
    ]


async def _open(pages: Iterator[tuple[Table, Player]], sockets: list[ClientConnection]) -> None:
    for table, player in pages:
        sockets.append(await listen(table, player))


def _allow_files(count: int) -> None:
    """The sites that are started from now on inherit this."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, count), most))
    except ValueError:
        raise Failure(f"This needs {count:,} open files, and the system allows {most:,}.") from None
