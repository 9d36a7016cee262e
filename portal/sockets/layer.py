"""The channel layer of a site that runs in one process."""

import asyncio
from typing import Any

from channels.layers import InMemoryChannelLayer


class EmbeddedLayer(InMemoryChannelLayer):
    """The stock layer, called from another thread, does not wake the server's loop. This hands over to it."""

    loop: asyncio.AbstractEventLoop | None = None

    async def group_add(self, group: str, channel: str) -> None:
        self.loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if self.loop and self.loop.is_running():
            asyncio.run_coroutine_threadsafe(super().group_send(group, message), self.loop)
