"""Telling from an error why the database cannot be used, and what would mend that."""

import errno
import sqlite3
import sys
from enum import Enum, auto

from django.db import connection


class Outage(Enum):
    UNREACHABLE = auto()
    BUSY = auto()
    FULL = auto()
    READ_ONLY = auto()
    DAMAGED = auto()


_OF_SQLITE = {
    sqlite3.SQLITE_CANTOPEN: Outage.UNREACHABLE,
    sqlite3.SQLITE_BUSY: Outage.BUSY,
    sqlite3.SQLITE_LOCKED: Outage.BUSY,
    sqlite3.SQLITE_FULL: Outage.FULL,
    sqlite3.SQLITE_IOERR: Outage.FULL,
    sqlite3.SQLITE_READONLY: Outage.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Outage.DAMAGED,
    sqlite3.SQLITE_NOTADB: Outage.DAMAGED,
}
# By SQLSTATE, or by its class. An error that the server did not send has none.
_OF_POSTGRESQL = {
    **dict.fromkeys(("", "08", "53300", "57"), Outage.UNREACHABLE),
    **dict.fromkeys(("40", "55P03", "57014"), Outage.BUSY),
    **dict.fromkeys(("53", "58"), Outage.FULL),
    "25006": Outage.READ_ONLY,
    **dict.fromkeys(("XX001", "XX002"), Outage.DAMAGED),
}
_OF_FILES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), Outage.FULL),
    errno.EROFS: Outage.READ_ONLY,
}

_REMEDIES = {
    ("sqlite", Outage.UNREACHABLE): "Let this user read and write the file and its directory.",
    ("sqlite", Outage.BUSY): "End the program that holds it, such as an open sqlite3 shell.",
    ("sqlite", Outage.FULL): "Free some space on its disk. If there is some, check the disk.",
    ("sqlite", Outage.READ_ONLY): "Let this user write the file and its directory, on a writable disk.",
    ("sqlite", Outage.DAMAGED): (
        "Stop the site, move the file away with its -wal and -shm, and `restore` the latest backup."
    ),
    ("postgresql", Outage.UNREACHABLE): (
        "Start PostgreSQL, or `serve --production` if it is the site's own. If it runs, check DATABASE_URL."
    ),
    ("postgresql", Outage.BUSY): "Find what holds its locks in pg_stat_activity, and end it.",
    ("postgresql", Outage.FULL): "Free some disk space and memory on its machine, and read its log.",
    ("postgresql", Outage.READ_ONLY): (
        "Point DATABASE_URL at the primary server, and turn default_transaction_read_only off."
    ),
    ("postgresql", Outage.DAMAGED): "`restore` the latest backup to a new database.",
}


def outage_behind(error: BaseException | None) -> Outage | None:
    """None for a fault of the program's own, which would not pass by itself."""
    while error:
        if outage := _outage(error):
            return outage
        error = error.__cause__ or error.__context__
    return None


def remedy_for(error: BaseException) -> str:
    outage = outage_behind(error)
    return (
        _REMEDIES[connection.vendor, outage] if outage else "Check that it is Turnpost's own, and its rights."
    )


def _outage(error: BaseException) -> Outage | None:
    match error:
        case sqlite3.Error():
            # The upper bytes only refine the code.
            return _OF_SQLITE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        case OSError(errno=int(number)):
            return _OF_FILES.get(number)
    return _outage_of_postgresql(error) if "psycopg" in sys.modules else None


def _outage_of_postgresql(error: BaseException) -> Outage | None:
    import psycopg

    if not isinstance(error, psycopg.OperationalError | psycopg.InternalError):
        return None
    state = error.sqlstate or ""
    return _OF_POSTGRESQL.get(state) or _OF_POSTGRESQL.get(state[:2])
