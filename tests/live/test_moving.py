"""A site that is being played moves from SQLite to a real PostgreSQL, on another machine."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from portal.hosting.production.postgres import Postgres
from tests.live.person import Person, is_owed, start_game
from tests.live.site import Site, eventually
from tests.portal.accounts.browsers import SET_UP, Phone

MOVES = "SELECT id, table_id, version, text, frame FROM play_move ORDER BY id"


@pytest.fixture
def postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("postgres"), {"fsync": "off"}) as server:
        yield server


def play_a_move(table_id, *people):
    """Whether the game had one left."""
    for person in people:
        if is_owed(table := person.table(table_id)):
            return bool(person.move(table))
    return False


def succeeding(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_moving_a_site(tmp_path_factory, postgres):
    file = tmp_path_factory.mktemp("backups") / "site.backup"
    with Site(tmp_path_factory.mktemp("old"), TURNPOST_RATE_LIMITS="off").start() as old:
        ada, ben = (Person.signed_up_at(old, name) for name in ("ada", "ben"))
        phone = Phone(re.search(r'id="secret">(\w+)', ada.get(SET_UP).text)[1])
        ada.post(SET_UP, code=phone.code())
        resting, busy = start_game(ada, ben), start_game(ada, ben)
        play_a_move(resting, ada, ben)
        seen = ada.table(resting)
        with closing(sqlite3.connect(old.data / "turnpost.sqlite3", timeout=20)) as database, database:
            database.execute("INSERT INTO site_banner (text) VALUES (?)", ["Moving\0day"])

        with ThreadPoolExecutor() as pool:
            backup = pool.submit(old.run, "backup", file)
            while not backup.done():
                if not play_a_move(busy, ada, ben):
                    busy = start_game(ada, ben)
        succeeding(backup.result())
        played = old.rows(MOVES)

    environment = {"TURNPOST_RATE_LIMITS": "off", "DATABASE_URL": postgres.url}
    with Site(tmp_path_factory.mktemp("new"), **environment) as new:
        assert "site_banner.text, row 1: a NUL character" in succeeding(new.run("restore", file, "--mend"))
        with psycopg.connect(postgres.url) as database:
            moved = database.execute(MOVES).fetchall()
        assert len(moved) > 1
        assert moved == played[: len(moved)]

        ada.site = ben.site = new.start()
        assert ada.is_logged_in
        assert ada.table(resting) | {"url": seen["url"]} == seen
        assert "Moving\ufffdday" in ben.get("/").text
        again = Person(new, "ada").log_in()
        assert not again.is_logged_in
        again.post("/accounts/2fa/authenticate/", code=phone.code())
        assert again.is_logged_in
        assert play_a_move(resting, ada, ben)
        assert "none differs" in succeeding(new.run("checkgames"))

        postgres.stop()
        away = ada.api("GET", f"/tables/{resting}")
        assert (away.status_code, away.json()["error"]) == (503, "service_unavailable")
        assert [ada.get(path).status_code for path in ("/", "/healthz")] == [503, 503]
        postgres.start()
        eventually(lambda: ada.get("/healthz").status_code == 200)
        assert play_a_move(resting, ada, ben)

    logged = [json.loads(line) for line in new.console.splitlines() if line.startswith("{")]
    assert {200, 503} == {each["status"] for each in logged if each.get("route") == "/api/v1/tables/<int:id>"}
    assert ada.token not in new.console
