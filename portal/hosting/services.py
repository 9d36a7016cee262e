"""Settings for the database and Redis. No refusal repeats a URL, which may hold a password."""

from pathlib import Path
from urllib.parse import urlsplit

import environ
from redis.connection import parse_url

REDIS_TIMEOUTS = {"socket_timeout": 2, "socket_connect_timeout": 2}


def sqlite_settings(file: Path) -> dict[str, object]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Otherwise concurrent writers fail with "database is locked" instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Each thread has caches of its own, and any other's write empties the one for pages.
            "cached_statements": 48,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-500",
        },
    }


def postgres_settings(url: str) -> dict[str, object]:
    try:
        is_postgres = urlsplit(url).scheme in ("postgres", "postgresql")
        database = environ.Env.db_url_config(url) if is_postgres else {}
    except ValueError:
        database = {}
    if not database.get("NAME") or "@" in database["NAME"]:
        raise SystemExit(
            "DATABASE_URL must look like postgres://user:password@db.example.org:5432/turnpost. "
            "In a password, write / ? # @ as %2F %3F %23 %40. Unset it to use SQLite."
        )
    # The pool has room for every thread of a process, so a wait means that the database is away.
    pool = {"min_size": 1, "max_size": 24, "timeout": 3, "max_idle": 60, "reconnect_timeout": 5}
    # Planning a short statement costs PostgreSQL more than running it.
    prepared = {"server_side_binding": True, "prepare_threshold": 2}
    options = {"connect_timeout": 3, **prepared, **database.get("OPTIONS", {}), "pool": pool}
    ours = {"ENGINE": "portal.site.postgresql", "CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True}
    return {**database, **ours, "OPTIONS": options}


def redis_url(url: str) -> str:
    try:
        parts = parse_url(url) if url else None
    except ValueError:
        parts = {}
    if parts is not None and not (parts.get("host") or parts.get("path")):
        raise SystemExit(
            "REDIS_URL must look like redis://:password@redis.example.org:6379/0. It may also start with "
            "rediss:// or unix://. In a password, write / ? # @ as %2F %3F %23 %40."
        )
    return url


def broker_url(redis: str) -> str:
    """Celery spells a socket differently, and does not check a certificate unless it is told to."""
    if redis.startswith("unix:"):
        address, _, query = redis.removeprefix("unix:").partition("?")
        return f"redis+socket:{address}?{query.replace('db=', 'virtual_host=')}".removesuffix("?")
    if redis.startswith("rediss:") and "ssl_cert_reqs=" not in redis:
        return f"{redis}{'&' if '?' in redis else '?'}ssl_cert_reqs=required"
    return redis
