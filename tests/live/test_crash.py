"""kill -9 in mid-game."""

import os
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from tests.live.person import Person, is_owed, start_game
from tests.live.site import REAL_SETTINGS, eventually

BOTS_DUE = "SELECT table_id FROM play_seat WHERE bot != '' AND owed_since IS NOT NULL"
MOVES_BY_API = "SELECT table_id, token FROM play_move WHERE source = 'api'"


def stream_moves(table_id, people, acknowledged):
    """Until the server is gone. Each acknowledged move is noted, with the sight that it answered."""
    with suppress(httpx.TransportError):
        while True:
            for person in people:
                if is_owed(table := person.table(table_id)):
                    person.move(table)
                    acknowledged.append((person, table))


def freeze_while_bots_are_due(site, host):
    """A frozen server cannot move between our look and the kill. At most one move is half stored."""
    host.open_table(players=6, bots=5)
    site.process.send_signal(signal.SIGSTOP)
    os.waitpid(site.process.pid, os.WUNTRACED)
    with suppress(sqlite3.OperationalError):  # It may be frozen with the database locked.
        if len(site.rows(BOTS_DUE)) >= 2:
            return True
    site.process.send_signal(signal.SIGCONT)
    return False


def test_every_acknowledged_move_survives_and_play_goes_on(new_site):
    new_site.environment |= REAL_SETTINGS
    site = new_site.start()
    ada, ben = Person.signed_up_at(site, "ada"), Person.signed_up_at(site, "ben")
    between_people = start_game(ada, ben)
    with_bots = ada.open_table(bots=1)
    acknowledged = []

    with ThreadPoolExecutor() as threads:
        streams = [
            threads.submit(stream_moves, between_people, [ada, ben], acknowledged),
            threads.submit(stream_moves, with_bots, [ada], acknowledged),
        ]
        try:
            eventually(lambda: len(acknowledged) >= 20, 60)
            eventually(lambda: freeze_while_bots_are_due(site, ben), 60)
        finally:
            site.stop(signal.SIGKILL)
    for stream in streams:
        stream.result()
    assert site.rows(BOTS_DUE)

    site.start()

    # Only the database is watched, so no request can be what wakes the bots.
    eventually(lambda: not site.rows(BOTS_DUE), 60)
    stored = site.rows(MOVES_BY_API)
    assert len(stored) == len(set(stored))
    assert {(table["id"], table["decision"]["token"]) for _, table in acknowledged} <= set(stored)
    person, table = acknowledged[-1]
    assert person.send(table).json()["error"] == "already_played"

    assert len(ada.play_to_the_end(with_bots)["result"]["scores"]) == 2
    checked = site.run("checkgames")
    assert checked.returncode == 0, checked.stdout
    assert not site.trouble, site.console
