"""Playing through the public API, as the players' own programs would."""

import random
from collections.abc import Sequence
from typing import Self

import msgspec

from benchmarks.connection import Answer, Connection
from benchmarks.programs import Failure
from benchmarks.staged import Player


class _Decision(msgspec.Struct):
    token: str
    owed: bool
    examples: list[str]


class _Seen(msgspec.Struct):
    id: int
    status: str
    version: int
    decision: _Decision | None


_read = msgspec.json.Decoder(_Seen).decode


class Table:
    """One table and all its players, who move at random."""

    def __init__(self, connection: Connection, table_id: int, players: Sequence[Player]) -> None:
        self.connection = connection
        self.id = table_id
        self.players = players
        self.seat = 0
        """The last to move or, after `find_mover`, the next."""
        self.version = 0
        self.reads = 0
        self._decision: _Decision | None = None
        self._is_over = False
        self._chance = random.Random(table_id)

    @classmethod
    async def open(cls, connection: Connection, slug: str, players: Sequence[Player]) -> Self:
        host, *guests = players
        terms = msgspec.json.encode({"game": slug, "players": len(players)})
        opened = await connection.request("POST", "/api/v1/tables", _bearer(host), body=terms, expect=201)
        table = cls(connection, _read(opened.body).id, players)
        for guest in guests:
            await connection.request("POST", f"/api/v1/tables/{table.id}/join", _bearer(guest))
        return table

    @property
    def page(self) -> str:
        return f"/tables/{self.id}/"

    async def find_mover(self) -> bool:
        """False once the game is over. A seat learns of its turn only by reading the table."""
        for _ in self.players:
            if self._decision or self._is_over:
                break
            self.seat = (self.seat + 1) % len(self.players)
            self.reads += 1
            bearer = _bearer(self.players[self.seat])
            self._note(await self.connection.request("GET", f"/api/v1/tables/{self.id}", bearer))
        if not (self._decision or self._is_over):
            raise Failure(f"Table {self.id} waits for nobody.")
        return not self._is_over

    async def move(self) -> Answer:
        """Only the move itself is timed. Each verb is as likely as the next, as in random self-play."""
        await self.find_mover()
        decision, self._decision = self._decision, None
        if decision is None:
            raise Failure(f"The game at table {self.id} is over.")
        by_verb: dict[str, list[str]] = {}
        for example in decision.examples:
            by_verb.setdefault(example.partition(" ")[0], []).append(example)
        text = self._chance.choice(self._chance.choice(list(by_verb.values())))

        body = msgspec.json.encode({"token": decision.token, "move": text})
        bearer = _bearer(self.players[self.seat])
        answer = await self.connection.request("POST", f"/api/v1/tables/{self.id}/moves", bearer, body=body)
        self._note(answer)
        return answer

    async def load_page(self) -> Answer:
        """That of the seat which `find_mover` has found."""
        page = await self.connection.request("GET", self.page, cookie(self.players[self.seat]))
        if not (self._decision and self._decision.token.encode() in page.body):
            raise Failure(f"The page of table {self.id} does not ask seat {self.seat} for a move.")
        return page

    def _note(self, answer: Answer) -> None:
        seen = _read(answer.body)
        if seen.status not in ("running", "finished"):
            raise Failure(f"Table {self.id} is {seen.status}.")
        self.version, self._is_over = seen.version, seen.status == "finished"
        self._decision = seen.decision if seen.decision and seen.decision.owed else None


class Series:
    """The same players at one game after another."""

    def __init__(self, connection: Connection, slug: str, players: Sequence[Player]) -> None:
        self.connection = connection
        self.slug = slug
        self.players = players
        self.tables: list[Table] = []

    async def ready(self) -> Table:
        """A table whose next move needs no other request."""
        while not (self.tables and await self.tables[-1].find_mover()):
            self.tables.append(await Table.open(self.connection, self.slug, self.players))
        return self.tables[-1]

    async def move(self) -> Answer:
        return await (await self.ready()).move()


def cookie(player: Player) -> str:
    return f"Cookie: sessionid={player.session}"


def _bearer(player: Player) -> str:
    return f"Authorization: Bearer {player.token}"
