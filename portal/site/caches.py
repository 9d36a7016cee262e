"""The cache that a site's processes share, which must never hold up a move."""

import logging
import time
from collections.abc import Callable
from typing import ClassVar

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_TRIES = 5

_stand_in = LocMemCache("while-redis-is-away", {"OPTIONS": {"MAX_ENTRIES": 20_000}})


def _falling_back(name: str) -> Callable[..., object]:
    def call(self: "SharedCache", *args: object, **kwargs: object) -> object:
        if time.monotonic() >= SharedCache.next_try:
            try:
                return getattr(RedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                SharedCache.next_try = time.monotonic() + SECONDS_BETWEEN_TRIES
                logger.warning(
                    "Redis is away (%s), so each process counts rates alone.", type(error).__name__
                )
        return getattr(_stand_in, name)(*args, **kwargs)

    return call


class SharedCache(RedisCache):
    """While Redis is away the process's own memory stands in, so rate limits still hold."""

    next_try: ClassVar[float] = 0


for _name in (
    *("add", "get", "set", "touch", "delete", "has_key", "incr"),
    *("get_many", "set_many", "delete_many", "clear"),
):
    setattr(SharedCache, _name, _falling_back(_name))
