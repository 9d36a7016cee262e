import re
from functools import partial

import pytest

from portal.lobby import seating
from tests.portal.lobby.rooms import seated
from tests.portal.pages import field_value, words
from tests.portal.persons import Person
from tests.portal.positions import everything_stored
from tests.portal.races import at_once


def test_the_game_starts_when_the_table_is_full(a_table, ann, bob, cat):
    table = a_table(ann, players=3)
    bob.act(table, "join")
    assert (seated(table), table.status) == (["ann", "bob"], "open")

    assert "Choose two wares" in words(cat.act(table, "join", follow=True))
    assert (seated(table), table.status) == (["ann", "bob", "cat"], "running")


def test_joining_twice_is_joining_once(a_table, ann, bob):
    table = a_table(ann, bob, players=3)
    bob.act(table, "join")
    assert seated(table) == ["ann", "bob"]


def test_of_several_racing_for_the_last_seat_one_gets_it(commits, a_table, ann):
    table = a_table(ann, players=2)
    racers = [Person.named(name) for name in ("bob", "cat", "dan")]

    outcomes = at_once(*(partial(seating.join, table.pk, racer.user) for racer in racers))

    assert seated(table) == ["ann", racers[outcomes.index(None)].user.username]
    assert sum("last seat" in str(outcome) for outcome in outcomes) == 2
    assert table.log.filter(kind="round").count() == 1


def test_whoever_comes_too_late_is_told(stocking, cat):
    assert "last seat" in words(cat.act(stocking, "join", follow=True))


def test_the_host_adds_and_removes_bots(a_table, ann):
    table = a_table(ann, players=3)
    for action, expected in [("add-bot", ["ann", "bot"]), ("remove-bot", ["ann"]), ("remove-bot", ["ann"])]:
        ann.act(table, action)
        assert seated(table) == expected
    ann.act(table, "add-bot")
    ann.act(table, "add-bot")
    assert (seated(table), table.status) == (["ann", "bot", "bot"], "running")


@pytest.mark.parametrize("action", ["add-bot", "remove-bot", "cancel"])
def test_some_things_are_for_the_host_alone(a_table, ann, bob, action):
    table = a_table(ann, bob, bots=1, players=4)
    stored = everything_stored(table)
    assert "Only the host" in words(bob.act(table, action, follow=True))
    assert everything_stored(table) == stored


@pytest.mark.parametrize("action", ["add-bot", "remove-bot", "cancel", "leave"])
def test_seats_are_fixed_once_the_game_has_started(a_table, ann, action):
    table = a_table(ann, bots=1)
    stored = everything_stored(table)
    assert "already started" in words(ann.act(table, action, follow=True))
    assert everything_stored(table) == stored


def test_a_host_who_leaves_hands_the_table_on_and_frees_a_seat(a_table, ann, bob, cat):
    table = a_table(ann, bob, players=3)
    ann.act(table, "leave")
    cat.act(table, "join")
    bob.act(table, "add-bot")

    assert (seated(table), table.status) == (["cat", "bob", "bot"], "running")
    assert (cat.read(table)["seat"], ann.read(table)["seat"]) == (0, None)


@pytest.mark.parametrize("action", ["cancel", "leave"])
def test_a_cancelled_or_deserted_table_takes_no_more_players(a_table, ann, bob, action):
    table = a_table(ann, bots=1, players=3)
    ann.act(table, action)

    assert ann.read(table)["status"] == "abandoned"
    assert "cancelled" in words(bob.act(table, "join", follow=True))
    assert "cancelled" in words(bob.page(table, follow=True))
    for person in (ann, bob):
        assert f"/tables/{table.pk}/" not in person.get("/").text


def test_an_open_room_follows_its_table_into_the_game(a_table, ann, bob):
    table = a_table(ann, players=2)
    stamp = field_value(ann.page(table, "seats/"), "stamp")
    assert ann.page(table, "seats/", htmx=True, stamp=stamp).status_code == 204
    bob.act(table, "join")
    assert ann.page(table, "seats/", htmx=True, stamp=stamp)["HX-Redirect"] == table.get_absolute_url()


def test_players_with_one_initial_get_badges_that_differ(a_table, ann, bob):
    table = a_table(ann, bob, Person.named("Amy"), players=4)

    assert re.findall(r'title="\w+">(\w+)<', ann.page(table, follow=True).text) == ["A1", "B", "A3"]
