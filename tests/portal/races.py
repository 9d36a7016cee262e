"""Doing several things at the same instant, each in a thread with its own database connection."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

from django.core.exceptions import ValidationError
from django.db import connection

from portal.play.models import Source
from portal.play.moves import submit
from portal.site import background
from portal.site.refusals import Refusal
from tests.live.site import eventually


def at_once(*calls):
    """What each call returned, or the refusal that it raised."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return _outcome_of(call)

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def overlapping(first, second, before=None):
    """As `at_once`, but in one order, and only on PostgreSQL.

    `first` stands still before its commit, or before the first statement that holds the text `before`.
    It goes on once `second` has ended, or is waiting for a lock.
    """
    standing, go_on = Event(), Event()

    def stand():
        standing.set()
        go_on.wait()

    def execute(carry_out, sql, *rest):
        if before in sql:
            stand()
        return carry_out(sql, *rest)

    def begin():
        if before:
            connection.execute_wrappers.append(execute)
        else:
            commit = connection.commit
            connection.commit = lambda: (stand(), commit())
        return _outcome_of(first)

    background.wait_until_done()
    with ThreadPoolExecutor(2) as pool:
        try:
            earlier = pool.submit(begin)
            eventually(lambda: standing.wait(0.01) or earlier.done())
            assert standing.is_set(), f"It never came to that point, and gave {earlier.result()!r}."
            later = pool.submit(_outcome_of, second)
            eventually(lambda: later.done() or _somebody_waits())
        finally:
            go_on.set()
        return [earlier.result(), later.result()]


def sending(seat, move):
    def send(token=seat.token):
        submit(seat.table_id, seat.index, token, move, Source.API)

    return send


def _outcome_of(call):
    try:
        return call()
    except (Refusal, ValidationError) as refusal:
        return refusal
    finally:
        connection.close()


def _somebody_waits():
    with connection.cursor() as cursor:
        return cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone()
