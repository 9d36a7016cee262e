"""Commands while no server runs."""

import signal
import sqlite3
from contextlib import closing

from tests.live.person import Person, start_game
from tests.portal.races import at_once


def test_a_sweep_works_on_a_new_data_directory(new_site):
    swept = new_site.run("sweep")

    assert (swept.returncode, swept.stdout, swept.stderr) == (0, "", "")


def test_commands_that_start_at_once_on_a_new_data_directory_both_work(new_site):
    tokens = at_once(lambda: new_site.add_user("ada"), lambda: new_site.add_user("ben"))

    assert len(set(tokens)) == 2


def test_adduser_works_before_the_first_start_and_a_sweep_takes_overdue_turns_once(new_site):
    ada = Person.added_to(new_site, "ada")
    site = new_site.start()
    table_id = start_game(ada, Person.signed_up_at(site, "ben"))
    site.stop(signal.SIGTERM)
    with closing(sqlite3.connect(site.data / "turnpost.sqlite3")) as database, database:
        database.execute(
            "UPDATE play_seat SET deadline = '2001-01-01 00:00:00' WHERE table_id = ?", [table_id]
        )
        # As if the site were still up: with no web process, no deadline passes.
        database.execute("UPDATE play_heartbeat SET served_at = NULL")

    for _ in range(2):
        swept = site.run("sweep")

        assert (swept.returncode, swept.stderr) == (0, "")
        turns = site.rows("SELECT seat, source FROM play_move GROUP BY seat, turn")
        assert turns == [(0, "caretaker"), (1, "caretaker")]
        assert site.rows("SELECT id FROM notices_notice WHERE state = 'waiting'") == []
