from functools import partial

import pytest

from portal.clocks.tasks import sweep
from portal.lobby.rematches import rematch
from portal.lobby.terms import KEPT_OPEN
from portal.lobby.withdrawing import withdraw_from_lobby
from portal.play.models import Table
from tests.portal.lobby.rooms import answer, block, ended, seated, tables_on
from tests.portal.pages import words
from tests.portal.positions import play_on
from tests.portal.races import at_once


@pytest.fixture
def over(a_table, ann, bob):
    return ended(a_table(ann, bob))


def click(person, table):
    return Table.objects.get(pk=person.act(table, "rematch").url.split("/")[2])


def test_a_rematch_has_the_same_terms_and_seats(a_table, ann, bob, mailoutbox):
    terms = {"options": {"rounds": "1"}, "move_seconds": 3600, "bank_seconds": 7200, "private": True}
    first = a_table(ann, bob, bots=1, **terms)
    play_on(first, 100)

    second = click(bob, first)
    sweep()

    assert {name: getattr(second, name) for name in terms} == terms
    assert (first.status, seated(second), second.host) == ("finished", ["bot", "bob"], bob.user)
    assert "bob invites you to a rematch of Bazaar" in words(ann.get("/"))
    assert [mail.to for mail in mailoutbox if "rematch" in mail.subject] == [["ann@example.org"]]
    ann.act(second, "join")
    assert (seated(second), second.status) == (["ann", "bot", "bob"], "running")


def test_every_click_leads_to_one_table(over, ann, bob):
    second = click(ann, over)
    assert [click(person, over) for person in (ann, bob, ann)] == [second] * 3
    assert (seated(second), second.status, Table.objects.count()) == (["ann", "bob"], "running", 2)


def test_two_clicks_at_once_make_one_table(commits, over, ann, bob):
    tables = at_once(*(partial(rematch, over.pk, person.user) for person in (ann, bob, ann)))
    assert (len(set(tables)), seated(tables[0]), Table.objects.count()) == (1, ["ann", "bob"], 2)


def test_a_cancelled_or_expired_rematch_gives_way_to_a_new_one(clock, over, ann, bob):
    cancelled = click(ann, over)
    ann.act(cancelled, "cancel")
    expired = click(bob, over)
    clock.shift(KEPT_OPEN)
    sweep()

    assert len({cancelled, expired, click(ann, over), click(bob, over)}) == 3


def test_a_practice_game_starts_again_at_once(a_table, ann):
    second = click(ann, ended(a_table(ann, bots=2, practice=True, private=True, move_seconds=None)))
    assert (seated(second), second.status, second.practice) == (["ann", "bot", "bot"], "running", True)


@pytest.mark.parametrize("how", ["declines", "is deleted", "is blocked", "blocks", "is replaced"])
def test_a_seat_is_held_until_its_player_drops_out(over, ann, bob, cat, how):
    second = click(ann, over)
    assert "held for somebody" in answer(cat, second, "join")
    assert "held for somebody" in answer(ann, second, "add-bot")
    assert tables_on(cat.get("/tables/")) == []

    {
        "declines": lambda: bob.act(second, "decline"),
        "is deleted": lambda: withdraw_from_lobby(bob.user),
        "is blocked": lambda: block(ann, bob),
        "blocks": lambda: block(bob, ann),
        "is replaced": lambda: ann.act(second, "seats", seat=2, occupant="anyone"),
    }[how]()

    assert tables_on(cat.get("/tables/")) == [second.pk]
    cat.act(second, "join")
    assert seated(second) == ["ann", "cat"]


def test_no_seat_is_held_for_someone_blocked_or_deleted(a_table, ann, bob, cat):
    first = ended(a_table(ann, bob, cat))
    block(bob, ann)
    cat.prefer(is_active=False)

    second = click(ann, first)

    assert words(ann.page(second, "seats/")).count("Empty seat") == 2
    assert "You cannot join this table." in answer(bob, first, "rematch")
    assert not second.invitations.exists()


def test_a_private_rematch_that_started_without_you_stays_private(a_table, ann, bob):
    first = ended(a_table(ann, bob, private=True))
    second = click(ann, first)
    bob.act(second, "decline")
    ann.act(second, "add-bot")
    assert "started without you" in answer(bob, first, "rematch")


def test_only_a_player_of_a_game_that_was_played_here_and_is_over_may_ask(over, a_table, ann, bob, cat):
    running, cancelled = a_table(ann, bob, private=True), ended(a_table(ann, players=2))
    assert "Only those who played" in answer(cat, over, "rematch")
    assert cat.act(running, "rematch").status_code == 404
    assert ann.page(over, "rematch/").status_code == 405
    for table in (running, cancelled):
        assert "Only a game that has been played and is over" in answer(ann, table, "rematch")
    Table.objects.filter(pk=over.pk).update(imported=True)
    assert "imported game has no rematch" in answer(ann, over, "rematch")
    assert Table.objects.count() == 3
