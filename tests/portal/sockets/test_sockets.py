"""A socket's consumer, under a server that stands in for daphne. `tests/live` opens real sockets."""

import asyncio

from asgiref.sync import async_to_sync
from autobahn.exception import Disconnected
from channels.layers import get_channel_layer

from portal.accounts.models import User
from portal.sockets.consumers import router
from portal.sockets.nudges import LOBBY_GROUP


def test_a_page_that_closes_just_as_it_is_nudged_leaves_quietly(commits):
    headers = [(b"host", b"testserver"), (b"origin", b"http://testserver")]
    scope = {"type": "websocket", "path": "/ws/", "headers": headers, "user": User(pk=1)}
    sent = []

    async def visit():
        incoming = asyncio.Queue()

        async def send(message):
            sent.append(message["type"])
            if message["type"] == "websocket.accept":
                nudge = {"type": "nudge", "frame": {"changed": "lobby"}, "check_access": False}
                await get_channel_layer().group_send(LOBBY_GROUP, nudge)
            else:
                incoming.put_nowait({"type": "websocket.disconnect", "code": 1001})
                raise Disconnected("Attempt to send on a closed protocol")

        incoming.put_nowait({"type": "websocket.connect"})
        await asyncio.wait_for(router(scope, incoming.get, send), 30)
        return [name.rpartition("__")[2] for name in get_channel_layer().groups]

    groups = async_to_sync(visit)()

    assert sent == ["websocket.accept", "websocket.send"]
    assert LOBBY_GROUP not in groups
