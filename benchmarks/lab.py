"""The choices of one run, and the sites that its measures share."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from itertools import cycle
from typing import NamedTuple

from benchmarks.client import Client
from benchmarks.figures import Value, timing
from benchmarks.site import Mode, running_site
from benchmarks.sizes import Sizes
from benchmarks.tables import Series, Table


class Side(NamedTuple):
    """One side of a ratio."""

    client: Client
    sample: Callable[[], Awaitable[float]]


def moving(client: Client, tables: Sequence[Series | Table]) -> Side:
    """Moves at each of the tables in turn."""
    following = cycle(tables)

    async def move() -> float:
        return (await next(following).move()).milliseconds

    return Side(client, move)


@dataclass
class Lab:
    sizes: Sizes
    modes: Sequence[Mode]
    with_peer: bool
    exits: AsyncExitStack
    trouble: list[str]
    _shared: dict[Mode, Client] = field(default_factory=dict)

    async def shared(self, mode: Mode) -> Client:
        if mode not in self._shared:
            self._shared[mode] = await self.exits.enter_async_context(self.fresh(mode))
        await self._shared[mode].settle()
        return self._shared[mode]

    @asynccontextmanager
    async def fresh(self, mode: Mode) -> AsyncIterator[Client]:
        async with running_site(mode) as site:
            with closing(Client(site)) as client:
                try:
                    yield client
                finally:
                    if lines := site.trouble:
                        self.trouble.append(f"{len(lines)} warnings or errors, {mode}. The first: {lines[0]}")

    async def in_turns(self, *sides: Side) -> list[Value]:
        """Block by block, so that whatever else the machine does falls on all sides alike."""
        size = self.sizes.block
        samples: list[list[float]] = [[] for _ in sides]
        for _ in range(1 + self.sizes.samples // size):
            for side, taken in zip(sides, samples, strict=True):
                taken += [await side.sample() for _ in range(size)]
                await side.client.settle()
        return [timing(taken[size:]) for taken in samples]
