"""Telling open pages to look again. A frame says that something changed, never what."""

import asyncio
from collections.abc import Iterable, Mapping
from functools import cache, partial

from channels.layers import get_channel_layer

from portal.play.models import Table
from portal.site.background import after_commit

LOBBY_GROUP = "lobby"
SITE_GROUP = "site"
LOBBY_FRAME = {"changed": "lobby"}


def table_group(table_id: int) -> str:
    return f"table.{table_id}"


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def nudge_table(table: Table, seats_changed: bool) -> None:
    frame = {"table": table.pk, "version": table.version}
    _nudge([table_group(table.pk)], frame, check_access=seats_changed)


def nudge_users(user_ids: Iterable[int | None], about: str = "games") -> None:
    _nudge([user_group(each) for each in user_ids if each], {"changed": about})


def nudge_lobby() -> None:
    _nudge([LOBBY_GROUP], LOBBY_FRAME)


def nudge_everyone() -> None:
    _nudge([SITE_GROUP], {"changed": "site"})


def hang_up_on(user_id: int) -> None:
    """Their pages connect again, as whoever they now are."""
    after_commit(partial(_deliver, [user_group(user_id)], {"type": "hang_up"}))


def _nudge(groups: list[str], frame: Mapping[str, object], check_access: bool = False) -> None:
    message = {"type": "nudge", "frame": frame, "check_access": check_access}
    after_commit(partial(_deliver, groups, message))


def _deliver(groups: list[str], message: dict[str, object]) -> None:
    _loop().run_until_complete(_send(groups, message))


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """That of the one thread which calls after commits. A connection to Redis lasts as long as its loop."""
    return asyncio.new_event_loop()


async def _send(groups: list[str], message: dict[str, object]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    for group in groups:
        await layer.group_send(group, message)
