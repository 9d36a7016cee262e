"""What the measures ask of one site."""

import asyncio
from collections.abc import Sequence
from time import monotonic

import msgspec
import psutil

from benchmarks.connection import Connection
from benchmarks.line_up import Seating, deal, seats_in
from benchmarks.programs import Failure
from benchmarks.site import Site
from benchmarks.staged import Player, StagedTable
from benchmarks.tables import Series, Table

_SECONDS_TO_SETTLE = 60


class Client:
    def __init__(self, site: Site, port: int | None = None) -> None:
        self.site = site
        self.port = port or site.port
        self._connections: list[Connection] = []
        self.connection = self.connect()

    def connect(self) -> Connection:
        self._connections.append(Connection(self.port))
        return self._connections[-1]

    def without_proxy(self) -> "Client":
        """One that reaches only the first web process."""
        ends = self.site.parts["web-1"].net_connections("tcp")
        return Client(
            self.site, next(end.laddr.port for end in ends if end.status == psutil.CONN_LISTEN and end.laddr)
        )

    def close(self) -> None:
        for connection in self._connections:
            connection.close()

    async def seat(self, seatings: Sequence[Seating]) -> list[Series]:
        """New players, with a connection for each table."""
        players = await self.site.ask(list[Player], "enrol", seats_in(seatings))
        return deal(players, seatings, self.connect)

    async def stage(self, seating: Seating, *options: str) -> list[Table]:
        """Tables in the middle of their games. The options are those of the command `stagegames`."""
        game = (seating.game.slug, f"--players={seating.players}")
        staged = await self.site.ask(list[StagedTable], "stagegames", *game, *options)
        return [Table(self.connection, table.id, table.players) for table in staged]

    async def empty_view(self) -> float:
        return (await self.connection.request("POST", "/bench/empty")).milliseconds

    async def sweep(self) -> float:
        return float((await self.connection.request("POST", "/bench/sweep")).body)

    async def backlog(self) -> int:
        return int((await self.connection.request("GET", "/bench/backlog")).body)

    async def notices(self) -> dict[str, int]:
        """How many are in each state."""
        answer = await self.connection.request("GET", "/bench/notices")
        return msgspec.json.decode(answer.body, type=dict[str, int])

    async def settle(self, pause: float = 0.01) -> None:
        """Waits until the outbox is empty, so that its work is not charged to whatever is timed next."""
        give_up = monotonic() + _SECONDS_TO_SETTLE
        while backlog := await self.backlog():
            if monotonic() > give_up:
                raise Failure(f"The outbox still holds {backlog} notices after {_SECONDS_TO_SETTLE} seconds.")
            await asyncio.sleep(pause)
