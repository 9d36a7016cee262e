"""Durable moves a second at many tables against the peer, and an embedded site's memory meanwhile."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from time import perf_counter

from benchmarks.client import Client
from benchmarks.connection import Refused
from benchmarks.figures import Baseline, Figure, Value, at_least, at_most, timing
from benchmarks.lab import Lab
from benchmarks.line_up import SMALLEST, in_words, mixed
from benchmarks.peer.running import CAVEAT, Peer, of_peer
from benchmarks.programs import Failure
from benchmarks.site import Mode
from benchmarks.tables import Series
from benchmarks.usage import resident_bytes

_SHARE_OF_THE_PEER = {Mode.EMBEDDED: 0.5, Mode.PRODUCTION: 1}
_MOST_MEGABYTES = 200
_NO_GROWTH = 1.02
_MOST_REFUSALS = 100


@dataclass
class _Crowd:
    """Tables that are all played as fast as the site answers, each with one request under way."""

    client: Client
    series: list[Series]
    times: list[float] = field(default_factory=list)
    seconds: float = 0
    refusals: list[str] = field(default_factory=list)
    backlog: int = 0
    """The most notices that were due at the end of a round."""
    catching_up: float = 0

    async def warm_up(self) -> None:
        for series in self.series:
            await series.move()
        await self.client.settle()

    async def play(self, moves: int) -> None:
        tickets, started = iter(range(moves)), perf_counter()
        await asyncio.gather(*(self._play_at(series, tickets) for series in self.series))
        ended = perf_counter()
        self.seconds += ended - started
        self.backlog = max(self.backlog, await self.client.backlog())
        await self.client.settle()
        self.catching_up = max(self.catching_up, perf_counter() - ended)

    async def load_pages(self) -> None:
        """Pages fill caches that the API leaves empty."""
        for series in self.series:
            await (await series.ready()).load_page()

    async def _play_at(self, series: Series, tickets: Iterator[int]) -> None:
        for _ in tickets:
            try:
                self.times.append((await series.move()).milliseconds)
            except Refused as refusal:
                self.refusals.append(str(refusal))
                if len(self.refusals) > _MOST_REFUSALS:
                    raise Failure(f"The site keeps refusing. {refusal}") from refusal

    async def account(self) -> str:
        tables = [table for series in self.series for table in series.tables]
        notices = await self.client.notices()
        first_refusal = f", the first thus: {self.refusals[0]}" if self.refusals else ""
        return (
            f"{CAVEAT} {in_words(SMALLEST)}. {len(self.times):,} moves were acknowledged in "
            f"{len(tables)} games; {len(self.refusals)} requests failed{first_refusal}. The same time holds "
            f"{sum(table.reads for table in tables):,} reads, by which seats learn of their turn. "
            f"{notices['sent']:,} notices were sent, and {notices['cancelled']:,} were overtaken by a move. "
            f"The outbox ended a round at most {self.backlog} behind, and {self.catching_up:.1f} s."
        )


async def measure(lab: Lab) -> AsyncIterator[Figure]:
    sizes = lab.sizes
    peer = Peer(lab.with_peer, sizes.tables, sizes.peer_seconds)
    megabytes: list[float] = []
    async with AsyncExitStack() as exits:
        clients = {mode: await exits.enter_async_context(lab.fresh(mode)) for mode in lab.modes}

        def note_memory() -> None:
            if Mode.EMBEDDED in clients:
                megabytes.append(resident_bytes(clients[Mode.EMBEDDED].site) / 1e6)

        await asyncio.sleep(sizes.idle_seconds)
        note_memory()
        seatings = mixed(SMALLEST, sizes.tables)
        crowds = {mode: _Crowd(client, await client.seat(seatings)) for mode, client in clients.items()}
        for crowd in crowds.values():
            await crowd.warm_up()
        for _ in range(sizes.rounds):
            await peer.run()
            for mode, crowd in crowds.items():
                # Only the memory needs so many moves.
                await crowd.play(sizes.moves // sizes.rounds // (1 if mode is Mode.EMBEDDED else 2))
                await crowd.load_pages()
            note_memory()

        at_tables = f"at {sizes.tables} tables"
        for mode, crowd in crowds.items():
            rate, target = (
                Value(len(crowd.times) / crowd.seconds, "moves/s"),
                at_least(_SHARE_OF_THE_PEER[mode]),
            )
            note = await crowd.account()
            yield Figure(f"Durable moves {at_tables}", mode, rate, of_peer(peer.rate), target, note)
            yield Figure(
                f"One move {at_tables}", mode, timing(crowd.times), of_peer(peer.round_trip), note=note
            )
    for figure in _memory(megabytes, sizes.moves) if megabytes else ():
        yield figure


def _memory(megabytes: list[float], moves: int) -> Iterator[Figure]:
    idle, half_way, last = (Value(megabytes[place], "MB") for place in (0, len(megabytes) // 2, -1))
    course = ", ".join(f"{each:.1f}" for each in megabytes)
    step = moves // (len(megabytes) - 1)
    note = f"Resident MB, idle and then after every {step:,} moves and a page of each table: {course}."
    yield Figure("Memory, idle", Mode.EMBEDDED, idle, target=at_most(_MOST_MEGABYTES))
    yield Figure(f"Memory after {moves:,} moves", Mode.EMBEDDED, last, target=at_most(_MOST_MEGABYTES))
    yield Figure(
        "Growth of memory", Mode.EMBEDDED, last, Baseline("half-way", half_way), at_most(_NO_GROWTH), note
    )
