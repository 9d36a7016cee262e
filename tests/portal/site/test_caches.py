import socket

import pytest

from portal.site import caches
from portal.site.caches import SharedCache


@pytest.fixture(params=["killed", "frozen"])
def cache_without_redis(request, monkeypatch):
    monkeypatch.setattr(SharedCache, "next_try", 0)
    monkeypatch.setattr(caches, "SECONDS_BETWEEN_TRIES", 3600)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if request.param == "frozen":
            port.listen()
        cache = SharedCache(
            [f"redis://127.0.0.1:{port.getsockname()[1]}"], {"OPTIONS": {"socket_timeout": 0.05}}
        )
        yield cache
        cache.clear()


def test_without_redis_rates_are_still_counted_and_it_is_asked_only_once(cache_without_redis, caplog):
    cache = cache_without_redis

    assert (cache.add("tries", 1), cache.add("tries", 1)) == (True, False)
    assert (cache.incr("tries"), cache.get("tries")) == (2, 2)

    assert len(caplog.records) == 1
