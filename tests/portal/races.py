"""Doing several things at the same instant, each in a thread with its own database connection."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from django.db import connection

from portal.play.models import Source
from portal.play.moves import submit
from portal.site.refusals import Refusal


def at_once(*calls):
    """What each call returned, or the refusal that it raised."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def sending(seat, move):
    return partial(submit, seat.table_id, seat.index, seat.token, move, Source.API)
