"""Locks by name, for work that no single row stands for. They hold across processes."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.conf import settings
from django.core.files import locks
from django.db import connection


def lock_until_commit(name: str) -> None:
    """For a caller that is `writing`. SQLite has only one writer anyway."""
    if connection.vendor == "postgresql":
        _ask("pg_advisory_xact_lock", name)


@contextmanager
def alone(name: str, *, wait: bool) -> Iterator[bool]:
    """Whether the lock was got. It outlasts transactions, and ends with the block or with its process."""
    if connection.vendor != "postgresql":
        with (settings.DATA_DIRECTORY / f"{name}.lock").open("w") as file:
            yield locks.lock(file, locks.LOCK_EX if wait else locks.LOCK_EX | locks.LOCK_NB)
    elif _ask("pg_advisory_lock" if wait else "pg_try_advisory_lock", name) is False:
        yield False
    else:
        try:
            yield True
        finally:
            _ask("pg_advisory_unlock", name)


@contextmanager
def alone_among_workers(name: str) -> Iterator[bool]:
    """Like `alone`, without waiting, and for any number of names. A site on SQLite has only one worker."""
    with alone(name, wait=False) if connection.vendor == "postgresql" else nullcontext(True) as is_alone:
        yield is_alone


def _ask(function: str, name: str) -> object:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [zlib.crc32(name.encode())])
        return cursor.fetchone()[0]
