"""A socket's consumer, under a server that stands in for daphne. `tests/live` opens real sockets."""

import asyncio
import json

from asgiref.sync import async_to_sync
from autobahn.exception import Disconnected
from channels.layers import get_channel_layer

from portal.accounts.models import User
from portal.sockets.consumers import LOBBY_NUDGES_A_MINUTE, router
from portal.sockets.nudges import LOBBY_GROUP
from tests.portal.clocks.waiting import agree_on
from tests.portal.listening import frames_during

HEADERS = [(b"host", b"testserver"), (b"origin", b"http://testserver")]


@async_to_sync
async def hear(*changes):
    """What a home page is sent, which closes just as it is told of its games. Also the groups that remain."""
    scope = {"type": "websocket", "path": "/ws/", "headers": HEADERS, "user": User(pk=1)}
    incoming, heard = asyncio.Queue(), []

    async def send(message):
        if message["type"] == "websocket.accept":
            for each in changes:
                nudge = {"type": "nudge", "frame": {"changed": each}, "check_access": False}
                await get_channel_layer().group_send(LOBBY_GROUP, nudge)
            return
        heard.append(json.loads(message["text"])["changed"])
        if heard[-1] == "games":
            incoming.put_nowait({"type": "websocket.disconnect", "code": 1001})
            raise Disconnected("Attempt to send on a closed protocol")

    incoming.put_nowait({"type": "websocket.connect"})
    await asyncio.wait_for(router(scope, incoming.get, send), 30)
    return heard, [name.rpartition("__")[2] for name in get_channel_layer().groups]


def test_a_page_that_closes_just_as_it_is_nudged_leaves_quietly(commits):
    heard, groups = hear("games")
    assert heard == ["games"]
    assert LOBBY_GROUP not in groups


def test_in_a_busy_lobby_a_page_is_spared_most_nudges_but_none_about_its_own_games(commits):
    heard, _ = hear(*["lobby"] * 20, "games")
    assert heard == [*["lobby"] * LOBBY_NUDGES_A_MINUTE, "games"]


def test_the_lobby_hears_only_of_tables_that_it_lists(commits, a_table, ann, bob, cat):
    running, waiting = a_table(ann, bob), a_table(ann, players=2)
    assert frames_during(lambda: a_table(ann, bots=1), None, cat) == []
    assert frames_during(lambda: agree_on(running, "abandon", ann, bob), None, cat) == []
    assert frames_during(lambda: bob.act(waiting, "join"), None, cat) == [{"changed": "lobby"}]
