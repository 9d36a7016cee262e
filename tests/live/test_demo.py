"""`serve --demo`, as the README starts it."""

import re

import pytest

from tests.docs.manual import claim
from tests.docs.shell import Clone
from tests.live.person import Person

DEMO = claim("README.md", "--demo")
TABLES = "SELECT id, status, version, stage, snapshot FROM play_table ORDER BY id"
PEOPLE = "SELECT username, password FROM accounts_user ORDER BY id"


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with Clone(tmp_path_factory.mktemp("demo"), data="turnpost-demo") as clone:
        yield clone.serve(DEMO)


def printed_login(site):
    return re.search(r"log in as (\w+) .* password (\S+)", site.console).groups()


def test_its_tables_are_at_different_stages(demo):
    tables = demo.rows("SELECT status, stage FROM play_table")

    assert {status for status, _ in tables} == {"open", "running", "finished"}
    assert len({stage for status, stage in tables if status == "running"}) > 1


def test_the_printed_login_works_and_every_table_can_be_opened(demo):
    name, password = printed_login(demo)

    player = Person(demo, name).log_in(password)

    assert player.is_logged_in
    assert re.search(r"<title>\(\d+\)", player.get("/").text), "Some games wait for this player."
    for table_id, status, *_ in demo.rows(TABLES):
        page = f"/tables/{table_id}/seats/" if status == "open" else f"/tables/{table_id}/"
        assert player.get(page).status_code == 200
    assert not demo.trouble, demo.console


def test_its_moderator_has_a_report_to_handle(demo):
    name = re.search(r"The moderator (\w+)", demo.console)[1]

    assert "Stalling: marta" in Person(demo, name).log_in(printed_login(demo)[1]).get("/moderation/").text


def test_its_games_replay(demo):
    tables = len(demo.rows("SELECT id FROM play_table WHERE status != 'open'"))

    assert str(tables) in demo.type("TURNPOST_DATA=~/turnpost-demo turnpost checkgames")


def test_a_second_start_adds_and_changes_nothing(demo):
    before = printed_login(demo), demo.rows(TABLES), demo.rows(PEOPLE)

    assert demo.stop() == 0
    demo.serve(DEMO)

    assert (printed_login(demo), demo.rows(TABLES), demo.rows(PEOPLE)) == before
