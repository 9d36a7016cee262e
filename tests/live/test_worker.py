"""The Celery worker and beat inside the server, and commands run beside it."""

from datetime import datetime, timedelta
from itertools import pairwise

import pytest

from tests.live.person import Person, start_game
from tests.live.site import eventually


@pytest.fixture(scope="module", autouse=True)
def neglected(site, ada):
    """A turn whose 30 seconds run out while the other tests are at work."""
    table = ada.wait_for_turn(ada.open_table(bots=1, move_seconds=30))
    ((deadline,),) = site.rows("SELECT deadline FROM play_seat WHERE table_id = ? AND bot = ''", table["id"])
    return table, deadline


def mail_about(table_id, person):
    link = f"{person.site.url}/tables/{table_id}/"
    return [
        mail for mail in person.site.mail_to(person.email) if link in mail.get_body(("plain",)).get_content()
    ]


def test_a_game_against_a_bot_is_played_to_the_end(site, ada):
    table_id = ada.open_table(bots=1)

    table = ada.play_to_the_end(table_id)

    assert len(table["result"]["scores"]) == 2
    sources = site.rows("SELECT DISTINCT seat, source FROM play_move WHERE table_id = ? ORDER BY 1", table_id)
    assert sources == [(0, "api"), (1, "bot")]


def test_a_turn_mail_lands_in_the_data_directory(ada, ben):
    table_id = start_game(ada, ben)

    (mail,) = eventually(lambda: mail_about(table_id, ada))

    assert "it is your turn" in mail.get_body(("plain",)).get_content()


def test_without_a_mail_server_sign_up_works_at_once(site):
    cleo = Person(site, "cleo")

    cleo.sign_up()

    assert cleo.is_logged_in
    assert eventually(lambda: site.mail_to(cleo.email))


def test_an_account_added_beside_the_server_works_at_once(site):
    dana = Person.added_to(site, "dana")

    assert dana.api("GET", "/turns").json() == {"items": []}
    assert dana.log_in().is_logged_in


def test_a_sweep_beside_the_server_repeats_nothing(site, ada, ben):
    table_id = start_game(ada, ben)
    before = ada.table(table_id)

    swept = site.run("sweep")

    assert (swept.returncode, swept.stderr) == (0, "")
    assert ada.table(table_id) == before
    assert len(eventually(lambda: mail_about(table_id, ada))) == 1


def test_beat_alone_has_the_caretaker_take_an_overdue_turn_once(site, ada, neglected):
    table, deadline = neglected

    # Only the database is watched, so no request can be what calls the caretaker.
    still_owed = "SELECT 1 FROM play_seat WHERE table_id = ? AND deadline = ?"
    eventually(lambda: not site.rows(still_owed, table["id"], deadline), 90)

    log = ada.api("GET", f"/tables/{table['id']}/log").json()["items"]
    taken = [
        datetime.fromisoformat(line["at"]).replace(tzinfo=None)
        for line in log
        if line["kind"] == "caretaker" and line["facts"] == {"seat": table["seat"]}
    ]
    assert taken[0] >= datetime.fromisoformat(deadline)
    # On a slow machine her later turns run out too, but none is taken twice or early.
    assert all(later - earlier >= timedelta(seconds=30) for earlier, later in pairwise(taken))
    answering = "SELECT source FROM play_move WHERE token = ?"
    assert site.rows(answering, table["decision"]["token"]) == [("caretaker",)]
    late = ada.send(table)
    assert late.status_code == 409
    assert "caretaker" in late.json()["message"]
