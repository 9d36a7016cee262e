"""Ending, annulling and reinstating. Between two newcomers, a win is worth 79 points."""

import pytest

from games.kit import CardUse
from portal.clubs.events import create_event
from portal.clubs.standings import standings_of
from tests.bazaar.rules import Bazaar
from tests.portal.history.endings import play_out, points
from tests.portal.history.figures.rows import rows
from tests.portal.history.test_ratings import everything
from tests.portal.moderation.tables.ruling import desk, forget_mail, mailed, rule, send
from tests.portal.pages import words


@pytest.fixture
def with_a_card(monkeypatch):
    """Each trader has the chance to play it, and does so by bidding."""

    def card_uses(_, states):
        traders = list(states)[-1].world.traders
        return {seat: [CardUse("deed", "Bid", each.coins < 2)] for seat, each in enumerate(traders)}

    monkeypatch.setattr(Bazaar, "card_uses", card_uses)


def statistics(reader):
    return rows(reader.get("/statistics/bazaar/"))


def test_ending_charges_only_whoever_had_left(three, mod, cat):
    cat.act(three, "resign")
    assert [send(mod, three, "end").status_code for _ in range(2)] == [302, 409]
    assert (three.status, three.result, points()) == ("abandoned", None, {"cat": 1500 - 2 * 79})


def test_annulling_a_game_in_play_ends_it_and_charges_nobody(three, mod, ann, cat):
    cat.act(three, "resign")
    assert [send(mod, three, "annul").status_code for _ in range(2)] == [302, 409]
    assert (three.status, points(), ann.press(three, send="bid 1").status_code) == ("abandoned", {}, 409)

    assert [send(mod, three, "reinstate").status_code for _ in range(2)] == [302, 409]
    assert (three.status, points()) == ("abandoned", {"cat": 1500 - 2 * 79})


def test_an_annulled_game_counts_nowhere_until_it_is_reinstated(with_a_card, short_table, mod, ann, bob, cat):
    event = create_event(cat.user, "Winter league")
    first, second = play_out(short_table(ann, cat), 5, 3), play_out(short_table(ann, bob), 3, 4)
    for table in (first, second):
        event.entries.create(table=table)

    def figures():
        return everything(), statistics(bob), standings_of(event), words(bob.get("/players/ann/"))

    before = figures()
    rule(mod, first, "annul")

    assert points() == {"ann": 1421, "bob": 1579}
    sums, profile = statistics(bob), bob.get("/players/ann/")
    assert (sums[1], sums[-1]) == ("2 1 3.5 4.0 4", "Bid 50% 1 of 2 100% 1 of 1")
    assert [(each.name, each.games) for each in standings_of(event)] == [("bob", 1), ("ann", 1)]
    assert ("Games 1 " in words(profile), "1579" in words(profile)) == (True, False)

    rule(mod, first, "reinstate")
    assert figures() == before


def test_card_statistics_follow_when_one_game_is_annulled_in_place_of_another(
    with_a_card, short_table, mod, ann, bob
):
    bidding, quiet, _ = (play_out(short_table(ann, bob), score, score) for score in (4, 3, 3))
    rule(mod, quiet, "annul")
    assert statistics(mod)[-1].startswith("Bid 50% 2 of 4")

    rule(mod, quiet, "reinstate")
    rule(mod, bidding, "annul")
    assert statistics(mod)[-1].startswith("Bid 0% 0 of 4")


def test_reinstating_does_not_rate_a_private_game(short_table, mod, ann, bob):
    table = play_out(short_table(ann, bob, private=True), 5, 4)
    for deed in ("annul", "reinstate"):
        rule(mod, table, deed)
    assert points() == {}


def test_the_final_mail_is_not_sent_again(finished, mod):
    forget_mail()
    for deed in ("look", "annul", "reinstate"):
        rule(mod, finished, deed)
    letters = mailed()
    assert [len(letters[name]) for name in ("ann", "bob")] == [3, 3]
    assert all("A moderator" in text and " won" not in text for text in letters["ann"])
    assert (send(mod, finished, "end").status_code, finished.status) == (409, "finished")


@pytest.mark.parametrize(("deed", "verb"), [("end", "End"), ("annul", "End and annul")])
def test_ending_a_game_needs_a_tick_that_names_the_table(trading, mod, deed, verb):
    refused = send(mod, trading, deed, "My long reason", end="")
    assert (refused.status_code, trading.status) == (422, "running")
    assert f"{verb} Bazaar, table {trading.pk} for good" in words(refused)
    assert "My long reason</textarea>" in refused.text


def test_an_open_table_is_cancelled_and_that_tick_ends_no_game(a_table, mod, ann, bob):
    table = a_table(ann, players=2)
    page = words(mod.get(desk(table)))
    assert ("Cancel the table" in page, "End the game" in page) == (True, False)
    assert send(mod, table, "end", cancel="").status_code == 422
    bob.act(table, "join")
    assert (send(mod, table, "end", end="").status_code, table.status) == (422, "running")


def test_letting_a_game_count_says_only_what_applies(short_table, finished, mod, ann, bob):
    ended = short_table(ann, bob)
    for table in (ended, finished):
        assert send(mod, table, "annul", end="on" * (table is ended)).status_code == 302
        page = words(mod.get(desk(table)))
        assert ("stays ended" in page, "barred an opponent" in page) == (table is ended, False)
