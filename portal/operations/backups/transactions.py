"""Having the whole database at one instant: to read it beside a running site, or to replace it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError, connection, transaction
from psycopg.errors import DeadlockDetected, LockNotAvailable

from portal.operations.backups.manifest import BackupTrouble

_LIMITS = ("statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout")
_TRIES_FOR_A_LOCK = 60


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query sees the same rows, and no writer waits."""
    if connection.vendor == "sqlite":
        # `atomic` would begin by taking the write lock.
        _run("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.connection.rollback()
        return

    tables = _quoted_tables()
    with transaction.atomic():
        _run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        _lift_time_limits()
        if tables:
            # Before the first query. A table that a migration made anew after it would look empty.
            _run(f"LOCK TABLE {', '.join(tables)} IN ACCESS SHARE MODE")
        yield


@contextmanager
def sole_use() -> Iterator[None]:
    """One transaction, which may change the schema too. Nobody else writes until it ends."""
    # SQLite changes a schema only with its checks off, and cannot turn them off inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql":
            _run("SET LOCAL lock_timeout = '500ms'")
            if tables := _quoted_tables():
                _lock(tables)
            _lift_time_limits()
        yield


def drop_everything() -> None:
    """Tables that a later release has added too, so that an upgrade can be taken back."""
    for table in _quoted_tables():
        _run(f"DROP TABLE {table}" + (" CASCADE" if connection.vendor == "postgresql" else ""))


def _lock(tables: list[str]) -> None:
    """All or none, since a query that holds one of them may be waiting for another."""
    for _ in range(_TRIES_FOR_A_LOCK):
        try:
            with transaction.atomic():
                return _run(f"LOCK TABLE {', '.join(tables)}")
        except OperationalError as error:
            if not isinstance(error.__cause__, LockNotAvailable | DeadlockDetected):
                raise
    raise BackupTrouble("Something, perhaps a backup, keeps using the database. Try again when it is done.")


def _lift_time_limits() -> None:
    for limit in _LIMITS:
        _run(f"SET LOCAL {limit} = 0")


def _quoted_tables() -> list[str]:
    return [connection.ops.quote_name(each) for each in connection.introspection.table_names()]


def _run(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
