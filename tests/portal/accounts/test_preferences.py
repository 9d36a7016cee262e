import re

import pytest

from portal.accounts.models import ApiToken
from tests.portal.pages import words
from tests.portal.people import Visitor


def stored(person):
    person.user.refresh_from_db()
    return person.user.time_zone, person.user.confirm_turns


def test_an_account_keeps_the_first_zone_that_a_browser_names(trading, ann):
    for zone in ("Asia/Calcutta", "Europe/Paris"):
        ann.browser.cookies["zone"] = zone
        assert "17:30" in words(ann.page(trading))


def test_a_visitor_sees_times_in_the_browsers_zone(trading, visitor):
    visitor.browser.cookies["zone"] = "America/New_York"
    assert "07:00" in words(visitor.page(trading))


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../../nowhere", "Europe", "localtime"])
def test_an_unknown_zone_is_ignored(trading, ann, zone):
    ann.browser.cookies["zone"] = zone
    assert "12:00" in words(ann.page(trading))
    ann.post("/accounts/", time_zone=zone)
    assert stored(ann) == ("", True)


def test_preferences_are_saved_and_nothing_else(ann):
    ann.post(
        "/accounts/",
        time_zone="Europe/Paris",
        quiet_from=0,
        quiet_until=6,
        is_superuser="on",
        is_moderator="on",
    )
    assert stored(ann) == ("Europe/Paris", False)
    assert (ann.user.is_superuser, ann.user.is_moderator) == (False, False)


def test_an_api_token_is_shown_once_is_not_stored_and_replaces_the_last(ann):
    assert ann.api("GET", "/turns").status_code == 200
    program = Visitor()
    program.api_token = re.search(r"tp_[\w-]+", ann.post("/accounts/api-token/").text)[0]

    assert program.api("GET", "/turns").status_code == 200
    assert ann.api("GET", "/turns").status_code == 401
    assert program.api_token not in ann.get("/accounts/").text + str(list(ApiToken.objects.values()))
    assert ann.get("/accounts/api-token/").status_code == 405


@pytest.mark.parametrize("page", ["", "email/", "password/change/", "logout/"])
def test_account_pages_open_for_members_only(ann, visitor, page):
    assert ann.get(f"/accounts/{page}").status_code == 200
    assert visitor.get(f"/accounts/{page}").status_code == 302
