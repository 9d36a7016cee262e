"""Pig in a Poke has rules and nothing else, and gets the whole portal."""

import pytest

from portal.clocks.tasks import sweep
from portal.play.models import Table
from tests.portal.commands import manage
from tests.portal.pages import button, forms, words
from tests.portal.replies.conftest import post  # noqa: F401


def open_table(host, **terms):
    host.post("/tables/new/?game=poke", **{"players": 2, "bots": 0, "move_seconds": 86400, **terms})
    return Table.objects.get()


def send(person, table, verb, *values):
    """Fills in the plain form of this verb, and confirms, since every move here reveals something."""
    (form,) = (each for each in forms(person.page(table)) if each.fields.get("move", [""])[0] == verb)
    assert len(form.fields["move"]) == 1 + len(values)
    warning = person.post(form.action, follow=True, **form.fields | {"move": [verb, *values]})
    person.post(form.action, **button(warning, "send"))


@pytest.fixture
def table(clock, ann, bob):
    table = open_table(ann)
    assert "Pig in a Poke" in words(bob.get("/tables/"))
    bob.act(table, "join")
    return table


@pytest.fixture
def players(table, ann, bob):
    return sorted((ann, bob), key=lambda person: person.read(table)["seat"])


def test_it_has_a_page_of_rules(visitor):
    assert "Roll for coins, or trust your poke. For 2 to 4 players." in words(visitor.get("/rules/poke/"))


def test_the_plain_page_puts_names_to_what_is_listed_by_seat(table, players):
    first, second = (each.user.username for each in players)
    assert f"coins {first} 0 {second} 0" in words(players[0].page(table))


def test_a_plain_form_plays_and_a_secret_reaches_only_its_seat(table, players, visitor):
    first, second = players
    send(first, table, "swap")

    secret = f"The new poke is worth {first.read(table)['view']['your_poke']}."
    assert secret in words(first.page(table))
    for other in (second, visitor):
        page = words(other.page(table))
        assert "swapped a poke" in page
        assert "The new poke" not in page


def test_a_turn_mail_numbers_the_moves_and_a_reply_plays_one(post, table, players):  # noqa: F811
    first, second = players
    letter = post.only(first)
    assert list(letter.choices) == ["roll 1", "roll 2", "roll 3", "swap"]
    assert "There are only 3 dice." in (refusal := post.answer(first, letter, "Roll 4")).text

    assert "You played “roll 2”" in post.answer(first, refusal, refusal.choices["roll 2"]).text
    assert len(second.read(table)["view"]["last_roll"]) == 2


def test_bots_take_their_turns(clock, ann):
    table = open_table(ann, players=3, bots=2)
    for _ in range(9):
        if ann.read(table)["decision"]:
            send(ann, table, "roll", 1)
        else:
            clock.shift(60)
            sweep(patience=0)
    assert len(ann.read(table)["result"]["scores"]) == 3


def test_a_finished_game_is_rated_and_can_be_replayed(table, players, visitor):
    for person in players * 3:
        send(person, table, "swap")

    # No two cards are alike and nobody has a coin, so there is one winner.
    page = words(visitor.page(table))
    assert ("1500 → 1579" in page, "1500 → 1421" in page) == (True, True)
    assert players[0].user.username in words(visitor.get("/leaderboards/", game="poke"))
    assert "Round 2 began" in words(visitor.page(table, "replay/", move=2))
    manage("checkgames")
