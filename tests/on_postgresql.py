"""The tests' settings on PostgreSQL and Redis: `pytest --ds tests.on_postgresql tests/portal/chat`.

Each of pytest's processes has servers of its own, which `conftest.py` starts. They end when it does.
"""

import os

from portal.hosting.production.postgres import Postgres
from portal.hosting.production.redis_server import Redis
from tests.environment import DATA

_NOT_DURABLE = {"fsync": "off", "synchronous_commit": "off", "full_page_writes": "off", "autovacuum": "off"}
_postgres, _redis = Postgres(DATA / "postgres", _NOT_DURABLE), Redis(DATA / "redis")
SCRATCH_SERVERS = (_postgres, _redis)
os.environ.update(DATABASE_URL=_postgres.url, REDIS_URL=_redis.url)

from tests.settings import *  # noqa: E402, F403
from tests.settings import CACHES  # noqa: E402

# On a busy machine, a slow answer would be taken for an outage.
CACHES["default"]["OPTIONS"].update(socket_timeout=30, socket_connect_timeout=30)
