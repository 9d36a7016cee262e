import pytest

from portal.accounts.models import User
from portal.clocks.absence import resign
from portal.moderation.models import Sanction
from tests.portal.history.endings import substitute
from tests.portal.lobby.rooms import ended
from tests.portal.moderation.desk.working import players_in, search, tables_in
from tests.portal.pages import words


@pytest.mark.parametrize("typed", ["an", " ANN ", "@ann", "ann,", "\N{ZERO WIDTH SPACE}ａｎｎ"], ids=ascii)
def test_a_player_is_found_by_a_part_of_the_name_however_typed(mod, ann, bob, typed):
    assert players_in(search(mod, typed)) == ["ann"]


def test_and_by_a_name_that_was_taken_away(mod, ann):
    for name in ("Rude-one", "Rude-two"):
        Sanction.objects.create(person=ann.user, moderator=mod.user, measure="rename", former_name=name)
    page = search(mod, "rude")
    assert players_in(page) == ["ann"]
    assert "was Rude-one" in words(page)


def test_only_an_administrator_finds_or_sees_an_address(trading, mod, admin):
    page = search(mod, "ann@example")
    assert (players_in(page), tables_in(page)) == ([], [])
    assert "example.org" not in search(mod, "ann").text
    page = search(admin, "ann@example")
    assert (players_in(page), tables_in(page)) == (["ann"], [trading.pk])


def test_tables_are_found_by_number_player_game_and_status(clock, a_table, mod, ann, bob, cat):
    private = a_table(ann, bob, private=True).pk
    over = ended(a_table(ann, cat)).pk
    unfilled = a_table(cat, game="bargello", players=2).pk

    def found(q="", **filters):
        return tables_in(search(mod, q, **filters))

    assert found() == [unfilled, over, private]
    assert found(f"{private}") == found(f"#{private}") == found(f"Table {private}") == [private]
    assert found("ann") == [over, private]
    assert found("ann cat") == found(status="abandoned") == [over]
    assert found("cat barg") == found(game="bargello") == [unfilled]
    assert found("bob", status="open") == []


def test_a_table_is_found_by_someone_who_was_replaced(trading, mod, ann, cat):
    resign(trading.pk, ann.user)
    substitute(trading, 0, cat)
    assert tables_in(search(mod, "ann")) == [trading.pk]


def test_players_are_paged(mod):
    User.objects.bulk_create(User(username=f"player{number:02}") for number in range(12))
    assert "?q=player&amp;players=2" in search(mod, "player").text
    assert players_in(search(mod, "player", players=2)) == ["player10", "player11"]


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ({"q": "9" * 100}, "0 tables"),
        ({"q": "#" + "9" * 100, "page": "9" * 5000}, "0 tables"),
        ({"q": "%"}, "0 players"),
        ({"q": "@"}, "0 players"),
        ({"q": "²٣\0"}, "0 tables"),
        ({"q": "x" * 201}, "at most 200 characters"),
        ({"q": "a " * 9}, "at most 8 words"),
        ({"status": "\0"}, "There is no such choice."),
    ],
    ids=lambda each: ascii(each)[:20],
)
def test_an_odd_search_gets_a_plain_answer(mod, query, answer):
    assert answer in words(search(mod, **query))
