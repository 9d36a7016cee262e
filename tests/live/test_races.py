"""Requests that arrive at the same moment."""

from functools import partial

import pytest

from tests.live.person import Person, is_owed, start_game
from tests.portal.races import at_once


@pytest.fixture(scope="module")
def people(site):
    return [Person.signed_up_at(site, name) for name in ("ada", "ben", "cleo")]


def test_the_same_move_sent_twice_at_once_applies_once(people):
    players = people[:2]
    table_id = start_game(*players)

    for _ in range(15):
        mover = next(player for player in players if is_owed(player.table(table_id)))
        table = mover.table(table_id)

        answers = at_once(partial(mover.send, table), partial(mover.send, table))

        played, refused = sorted(answers, key=lambda answer: answer.status_code)
        assert (played.status_code, refused.status_code) == (200, 409)
        assert refused.json()["error"] == "already_played"
        assert mover.table(table_id)["version"] == table["version"] + 1


def test_of_two_people_racing_for_the_last_seat_one_gets_it_and_the_other_is_told(people):
    host, *guests = people

    for _ in range(10):
        table_id = host.open_table()

        answers = at_once(*(partial(guest.api, "POST", f"/tables/{table_id}/join") for guest in guests))

        seated, told = sorted(answers, key=lambda answer: answer.status_code)
        assert (seated.status_code, told.status_code) == (200, 409)
        assert seated.json()["status"] == "running"
        assert "last seat" in told.json()["message"]
        seats = [guest.table(table_id)["seat"] for guest in guests]
        assert seats == [1 if answer is seated else None for answer in answers]


def test_signing_up_twice_at_once_makes_one_account_and_no_error(site):
    answers = at_once(Person(site, "twice").sign_up, Person(site, "twice").sign_up)

    assert [answer.status_code for answer in answers] == [200, 200]
    assert site.rows("SELECT count(*) FROM accounts_user WHERE username = 'twice'") == [(1,)]
