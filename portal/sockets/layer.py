"""The channel layer of a site that runs in one process."""

import asyncio
import time
from typing import Any

from channels.layers import InMemoryChannelLayer

_SECONDS_BETWEEN_CLEANINGS = 60


class EmbeddedLayer(InMemoryChannelLayer):
    """The stock layer, called from another thread, does not wake the server's loop. This hands over to it."""

    loop: asyncio.AbstractEventLoop | None = None
    _next_cleaning = 0.0

    async def group_add(self, group: str, channel: str) -> None:
        self.loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if group in self.groups and self.loop and self.loop.is_running():
            asyncio.run_coroutine_threadsafe(super().group_send(group, message), self.loop)

    def _clean_expired(self) -> None:
        """The stock layer goes through every socket for each message."""
        if time.monotonic() >= self._next_cleaning:
            self._next_cleaning = time.monotonic() + _SECONDS_BETWEEN_CLEANINGS
            vars(InMemoryChannelLayer)["_clean_expired"](self)
