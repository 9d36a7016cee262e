"""Trying whether the database can be used."""

from django.db import connection
from django.utils import timezone

from portal.operations.models import Installation

_SECONDS_TO_CONNECT = 2


def name() -> str:
    stored = connection.settings_dict["NAME"]
    return str(stored) if connection.vendor == "sqlite" else f"PostgreSQL's database “{stored}”"


def knock() -> None:
    """Fails at once, and with the reason, where the pool would wait and then tell only that it has."""
    if connection.vendor == "postgresql":
        import psycopg  # It takes 9 MB, which a site on SQLite is spared.

        with connection.wrap_database_errors:
            details = {**connection.get_connection_params(), "connect_timeout": _SECONDS_TO_CONNECT}
            psycopg.connect(**details).close()


def renew_connections() -> None:
    """Left to itself, the pool finds its dead connections one by one, and waits longer after each."""
    if pool := getattr(connection, "pool", None):
        pool.check()
        if not pool.get_stats()["pool_available"]:
            knock()


def prove_writable() -> None:
    """Only a commit shows a full disk."""
    Installation.objects.update(probed_at=timezone.now())
