"""The sockets that carry nudges to open pages. Nothing that a page sends is read."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable
from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from channels.routing import URLRouter
from django.conf import settings
from django.urls import path, re_path
from redis import RedisError

from portal.accounts.models import User
from portal.accounts.restraints import barred
from portal.play.models import Table
from portal.site.paces import Allowance
from portal.sockets.nudges import LOBBY_FRAME, LOBBY_GROUP, SITE_GROUP, table_group, user_group

if TYPE_CHECKING:
    from channels.consumer import _ChannelScope

LOBBY_NUDGES_A_MINUTE = 4
"""For each page, which learns of any more by polling. Otherwise their cost would be players times pages."""


class Refused(AsyncJsonWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


class Nudges(AsyncJsonWebsocketConsumer):
    """For one table's page, or without a table for the lobby."""

    async def __call__(
        self, scope: "_ChannelScope", receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        try:
            await super().__call__(scope, receive, send)
        except RedisError:
            # The page polls, and tries again later.
            with suppress(Disconnected):
                await send({"type": "websocket.close", "code": 1000, "reason": None})

    async def dispatch(self, message: dict[str, object]) -> None:
        """Channels would first visit a thread to close connections, which `_has_access` sees to."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.lobby_nudges = Allowance()
        user = self.scope.get("user")
        self.user = user if isinstance(user, User) else None
        self.table_id: int | None = self.scope["url_route"]["kwargs"].get("table_id")
        if not self._comes_from_this_site():
            await self.close()
            return

        # Channels leaves these groups again when the socket closes.
        self.groups = [SITE_GROUP, LOBBY_GROUP if self.table_id is None else table_group(self.table_id)]
        if self.user:
            self.groups.append(user_group(self.user.pk))
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        # After joining, so that a ban which comes meanwhile is either seen here or heard as a hang-up.
        await (self.accept() if await self._has_access() else self.close())

    async def receive(self, *args: object, **kwargs: object) -> None:
        pass

    async def nudge(self, message: Mapping[str, object]) -> None:
        if message["frame"] == LOBBY_FRAME and self.lobby_nudges.take(LOBBY_NUDGES_A_MINUTE):
            return
        if message["check_access"] and not await self._has_access():
            await self.close()
        else:
            # The page may have closed a moment ago, with the news of it still on its way here.
            with suppress(Disconnected):
                await self.send_json(message["frame"])

    async def hang_up(self, message: Mapping[str, object]) -> None:
        await self.close()

    def _comes_from_this_site(self) -> bool:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get(b"origin", "")
        if not origin.startswith(("http://", "https://")):
            return False
        return origin == settings.SITE_URL or origin.partition("://")[2] == headers.get(b"host")

    async def _has_access(self) -> bool:
        return bool(await database_sync_to_async(_may_listen)(self.user, self.table_id))


def _may_listen(user: User | None, table_id: int | None) -> bool:
    if user and barred().contains(user):
        return False
    if table_id is None:
        return user is not None
    return Table.objects.visible_to(user).filter(pk=table_id).exists()


# The type stubs of Django's routes know only of views, though Channels routes with them too.
router = URLRouter(
    [
        path("ws/", Nudges.as_asgi()),  # type: ignore[arg-type, list-item]
        path("ws/tables/<int:table_id>/", Nudges.as_asgi()),  # type: ignore[arg-type, list-item]
        re_path("", Refused.as_asgi()),  # type: ignore[arg-type, list-item]
    ]
)
