"""Hearing what an open page would be sent."""

import asyncio

from channels.layers import get_channel_layer

from portal.site import background
from portal.sockets.nudges import LOBBY_GROUP, table_group, user_group
from tests.portal.races import at_once


def frames_during(action, table, person):
    """The frames for this person's page of the table, or of the lobby. Needs real commits."""
    background.wait_until_done()
    groups = [table_group(table.pk) if table else LOBBY_GROUP, user_group(person.user.pk)]
    layer = get_channel_layer()

    async def listen():
        channel = await layer.new_channel()
        for group in groups:
            await layer.group_add(group, channel)
        await asyncio.to_thread(lambda: (at_once(action), background.wait_until_done()))
        await layer.group_send(groups[0], {"type": "end"})
        frames = []
        while (message := await layer.receive(channel))["type"] != "end":
            frames.append(message["frame"])
        await layer.flush()
        return frames

    return asyncio.run(listen())
