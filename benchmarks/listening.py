"""The socket of a signed-in player's table page."""

import asyncio
from time import perf_counter

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from benchmarks.connection import HOST
from benchmarks.staged import Player
from benchmarks.tables import Table

_SECONDS_TO_WAIT = 60


class _Frame(msgspec.Struct):
    version: int = 0


async def listen(table: Table, player: Player) -> ClientConnection:
    """Like a browser, it answers pings and sends none."""
    address = f"{HOST}:{table.connection.port}"
    return await connect(
        f"ws://{address}/ws/tables/{table.id}/",
        origin=Origin(f"http://{address}"),
        additional_headers={"Cookie": f"sessionid={player.session}"},
        proxy=None,
        ping_interval=None,
        max_queue=None,
        open_timeout=_SECONDS_TO_WAIT,
    )


async def news_after(socket: ClientConnection, version: int) -> float:
    """The instant at which it hears of a later version."""
    async with asyncio.timeout(_SECONDS_TO_WAIT):
        while msgspec.json.decode(await socket.recv(), type=_Frame).version <= version:
            pass
    return perf_counter()


def drop(sockets: list[ClientConnection]) -> None:
    while sockets:
        sockets.pop().transport.close()
