"""From sending a move to the frame on an opponent's socket, against the peer."""

import asyncio
from collections.abc import AsyncIterator

from websockets.asyncio.client import ClientConnection

from benchmarks.figures import Figure, at_most, timing
from benchmarks.lab import Lab
from benchmarks.line_up import SMALLEST, in_words
from benchmarks.listening import drop, listen, news_after
from benchmarks.peer.running import CAVEAT, Peer, of_peer
from benchmarks.tables import Series, Table

_TO_WARM_UP = 3
_NOTE = (
    f"{CAVEAT} Its frame holds the new state, and is timed at the mover; ours says only to look again. "
    f"One table at a time: {in_words(SMALLEST)}. Level is the aim."
)


class _Watched:
    """A series at which every player has the table's page open."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self.table: Table | None = None
        self.sockets: list[ClientConnection] = []

    async def sample(self) -> float:
        if (table := await self.series.ready()) is not self.table:
            drop(self.sockets)
            self.table, self.sockets = table, [await listen(table, player) for player in table.players]
        opponent = self.sockets[(table.seat + 1) % len(self.sockets)]
        heard_at, answer = await asyncio.gather(news_after(opponent, table.version), table.move())
        return 1000 * (heard_at - answer.asked_at)


async def measure(lab: Lab) -> AsyncIterator[Figure]:
    sizes = lab.sizes
    peer = Peer(lab.with_peer, matches=1, seconds=sizes.peer_seconds)
    clients = {mode: await lab.shared(mode) for mode in lab.modes}
    watched = {mode: list(map(_Watched, await client.seat(SMALLEST))) for mode, client in clients.items()}
    samples: dict[str, list[float]] = {mode: [] for mode in clients}
    for _ in range(sizes.rounds):
        await peer.run()
        for mode, client in clients.items():
            for each in watched[mode]:
                taken = [await each.sample() for _ in range(_TO_WARM_UP + sizes.samples // sizes.rounds // 2)]
                samples[mode] += taken[_TO_WARM_UP:]
            await client.settle()

    for mode in clients:
        for each in watched[mode]:
            drop(each.sockets)
        ours = timing(samples[mode])
        yield Figure(
            "Move sent to opponent notified", mode, ours, of_peer(peer.round_trip), at_most(2), _NOTE
        )
