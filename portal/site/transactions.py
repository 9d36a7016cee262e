"""The transaction for work that may come to lock a table."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

# SQLite lets one writer in at a time and makes the others poll, so that some wait for seconds.
_sqlite_queue = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction in which tables may be locked. It must be the outermost.

    Inside a plain one, it would hold SQLite's lock while it waits behind a writer who needs that lock.
    """
    with _sqlite_queue if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield
