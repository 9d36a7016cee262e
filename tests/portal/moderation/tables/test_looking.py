"""A moderator's look at a table's secrets."""

from datetime import timedelta

import pytest

from tests.portal.clocks.waiting import SECOND, answer_to
from tests.portal.moderation.tables.ruling import audited, desk, rule, send
from tests.portal.pages import words

SECRETS = ("saw card number", "choose silk salt", "the top card is 7", "nice stall")


@pytest.fixture
def secretive(broken, other_mod, ann):
    """Ann has met a fault, drawn a card, said something and made a note."""
    rule(other_mod, broken, "retry")
    ann.play(broken, "draw")
    ann.act(broken, "chat", text="nice stall")
    ann.act(broken, "notes", text="save the coins")
    return broken


def shown(moderator, table, part="secrets/", **query):
    text = words(moderator.get(desk(table, part), **query))
    return [secret for secret in (*SECRETS, "save the coins", table.seed) if secret in text]


def test_nothing_is_shown_until_the_look_is_on_record_and_never_notes_or_seed(secretive, mod):
    send(mod, secretive, "look", reason="")
    assert [shown(mod, secretive, part) for part in ("", "rewind/", "secrets/")] == [[], [], []]

    rule(mod, secretive, "look")

    assert audited()[-1] == ("mona", "look", False)
    assert shown(mod, secretive, seat=0) == list(SECRETS)
    assert shown(mod, secretive, seat=1) == list(SECRETS[1:])
    assert shown(mod, secretive, "") == []
    assert mod.read(secretive)["view"]["traders"][0]["cards"] is None


def test_it_is_for_one_moderator_and_table_for_a_time(clock, a_table, trading, mod, other_mod, ann, bob):
    def status(moderator, table):
        return moderator.get(desk(table, "secrets/")).status_code

    rule(mod, trading, "look")
    clock.shift(timedelta(minutes=30) - SECOND)
    assert status(mod, trading) == 200
    assert status(other_mod, trading) == status(mod, a_table(ann, bob)) == 403
    clock.shift(SECOND)
    assert status(mod, trading) == 403


def test_the_looker_can_never_take_a_seat(clock, trading, mod, ann, bob):
    ann.act(trading, "resign")
    bob.act(trading, "seats/0/substitute", guest="mona")
    rule(mod, trading, "look")
    clock.shift(timedelta(hours=2))

    assert "secrets" in answer_to(bob, trading, "seats/0/substitute", guest="mona")
    mod.act(trading, "join")
    mod.api("POST", f"/tables/{trading.pk}/join")
    assert not mod.user.seats.exists()


def test_nonsense_in_the_address_is_ignored(stocking, mod):
    rule(mod, stocking, "look")
    assert mod.get(desk(stocking, "secrets/"), move="9" * 5000, seat=7, page="٢").status_code == 200


def test_an_open_look_is_not_offered_again_and_says_whose_view_it_shows(trading, mod, bob):
    assert 'id="moderation_look"' in mod.get(desk(trading)).text
    rule(mod, trading, "look")
    assert 'id="moderation_look"' not in mod.get(desk(trading)).text
    assert "Below is bob" in words(mod.get(desk(trading, "secrets/"), seat=bob.seat(trading).index))
