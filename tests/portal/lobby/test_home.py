import re

import pytest

from portal.lobby.invitations import invite
from tests.portal.lobby.rooms import tables_on
from tests.portal.pages import words


def title_of(page):
    return re.search(r"<title>(.*?)</title>", page.text)[1]


@pytest.mark.parametrize("htmx", [False, True])
def test_my_turns_come_first_by_deadline_then_waiting_invitations_and_open_tables(a_table, ann, bob, htmx):
    still_open = a_table(bob, players=2)
    invited = a_table(bob, players=2, private=True)
    invite(invited.pk, bob.user, [ann.user])
    waiting = a_table(ann, bob)
    ann.play(waiting, "choose silk tea", "stack silk tea")
    unclocked, day, hour = (a_table(ann, bob, move_seconds=seconds) for seconds in (None, 86400, 3600))

    home = ann.get("/", htmx=htmx)

    assert tables_on(home) == [table.pk for table in (hour, day, unclocked, waiting, invited, still_open)]
    assert title_of(home).startswith("(3) ")


def test_the_title_has_no_count_when_nobody_is_waiting(trading, bob):
    assert "(" not in title_of(bob.get("/"))


def test_a_table_leads_on_to_the_next_that_is_waiting(a_table, trading, ann, bob):
    urgent = a_table(ann, bob, move_seconds=60)
    page = ann.page(trading)
    assert title_of(page).startswith("(2) ")
    assert urgent.pk in tables_on(page)


def test_a_visitor_is_welcomed_and_may_find_a_game_to_watch(trading, visitor):
    assert "Sign up" in words(visitor.get("/"))
    assert tables_on(visitor.get("/tables/")) == [trading.pk]


def test_public_tables_come_in_pages(a_table, ann, bob):
    opened = [a_table(ann, players=2).pk for _ in range(31)]
    assert tables_on(bob.get("/tables/")) + tables_on(bob.get("/tables/", page=2)) == opened[::-1]
    assert bob.get("/tables/", page="9" * 30).status_code == 200


def test_the_rules_are_open_to_everyone(visitor):
    statuses = [visitor.get(f"/rules/{slug}").status_code for slug in ("", "bargello/", "bazaar/", "chess/")]
    assert statuses == [200, 200, 200, 404]


def test_home_leads_to_the_archive_the_leaderboards_and_the_events(ann):
    home = ann.get("/").text.partition("<main")[2]
    assert all(f'href="{address}"' in home for address in ("/archive/", "/leaderboards/", "/events/"))
