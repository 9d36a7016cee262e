import pytest

from portal.history.models import Rating, Turn
from portal.play.models import Table
from tests.portal.lobby.rooms import answer, seated
from tests.portal.lobby.test_opening import open_table
from tests.portal.pages import words


def keep_record(person, on_time, missed):
    table = Table.objects.create(slug="bazaar", players=2, status="finished")
    Turn.objects.bulk_create(
        Turn(table=table, user=person.user, number=number, seconds=seconds, timed=True)
        for number, seconds in enumerate([60] * on_time + [None] * missed)
    )


def test_requirements_are_chosen_on_the_form_and_shown_in_the_lists(ann, bob):
    open_table(ann, least_on_time=90, lowest_rating=1400, highest_rating=1600)
    for address in ("/", "/tables/"):
        assert "90% on time · rating 1400 to 1600" in words(bob.get(address))


@pytest.mark.parametrize(
    "mistake",
    [
        {"least_on_time": 101},
        {"lowest_rating": "9" * 5000},
        {"highest_rating": -1},
        {"lowest_rating": 1600, "highest_rating": 1400},
    ],
    ids=lambda mistake: ascii(mistake)[:30],
)
def test_a_mistake_unfolds_the_requirements(ann, mistake):
    page = open_table(ann, **mistake)
    assert page.context["form"].errors
    assert '<details class="fold-away" open>' in page.text
    assert not Table.objects.exists()


def test_a_late_player_is_told_both_figures_and_a_newcomer_is_let_in(a_table, ann, bob, cat):
    keep_record(bob, on_time=8, missed=2)
    keep_record(cat, on_time=0, missed=9)
    strict, fair = (a_table(ann, players=3, least_on_time=percent) for percent in (81, 80))

    assert "asks for 81% of turns on time, and you have 80%" in answer(bob, strict, "join")
    bob.act(fair, "join")
    cat.act(strict, "join")
    assert (seated(strict), seated(fair)) == (["ann", "cat"], ["ann", "bob"])


def test_a_rating_range_includes_its_ends_and_goes_by_the_tables_game(a_table, ann, bob):
    Rating.objects.create(user=bob.user, slug="bargello", mu=40)
    high, low = a_table(ann, players=3, lowest_rating=1501), a_table(ann, players=3, highest_rating=1499)
    exact = a_table(ann, players=3, lowest_rating=1500, highest_rating=1500)

    assert "a rating of 1501 or more, and yours at Bazaar is 1500" in answer(bob, high, "join")
    assert "a rating of 1499 or less, and yours at Bazaar is 1500" in answer(bob, low, "join")
    bob.act(exact, "join")
    assert [seated(each) for each in (high, low, exact)] == [["ann"], ["ann"], ["ann", "bob"]]


def test_a_name_exempts_and_the_link_does_not(a_table, ann, bob):
    table = a_table(ann, players=3, private=True, lowest_rating=2000)
    bob.get(f"/join/{table.invite_key}/")
    assert "2000 or more" in answer(bob, table, "join")

    ann.act(table, "seats", guests="bob")
    bob.get(f"/join/{table.invite_key}/")
    bob.act(table, "join")
    assert seated(table) == ["ann", "bob"]


@pytest.mark.parametrize(
    ("terms", "told"),
    [
        ({}, "It will be rated"),
        ({"private": True}, "unrated, since the table is private"),
        ({"bots": 1}, "unrated, since bots"),
    ],
)
def test_the_room_says_whether_the_game_will_be_rated(a_table, ann, terms, told):
    assert told in words(ann.page(a_table(ann, players=3, **terms), "seats/"))
