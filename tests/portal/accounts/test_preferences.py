import re
from pathlib import Path

import pytest

from tests.portal.accounts.browsers import is_in_the_sites_look
from tests.portal.pages import words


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


@pytest.mark.parametrize("theme", ["light", "dark", "system"])
def test_the_theme_follows_the_account_to_every_page(trading, ann, visitor, theme):
    ann.post("/accounts/", theme=theme, quiet_from=23, quiet_until=7)
    assert f'data-theme="{theme}"' in ann.page(trading).text
    assert 'data-theme="system"' in visitor.page(trading).text


def test_an_unknown_theme_is_refused(ann):
    ann.prefer(theme="dark")
    assert "valid choice" in words(ann.post("/accounts/", theme="sepia", quiet_from=23, quiet_until=7))
    assert 'data-theme="dark"' in ann.get("/").text


def test_only_the_tokens_ask_the_device_for_its_theme():
    root = Path(__file__).parents[3]
    sheets = [*root.glob("static/**/*.css"), *root.glob("games/*/static/**/*.css")]
    assert [sheet.name for sheet in sheets if "prefers-color-scheme" in sheet.read_text()] == ["tokens.css"]


def test_every_door_of_the_hub_opens_for_a_member_and_suits_the_security_policy(settings, ann, visitor):
    settings.SIGNUP = "invitation"
    doors = re.findall(r'<li><a href="(/accounts/[^"]+)"', ann.get("/accounts/").text)
    assert len(doors) == 14
    for door in (*doors, "/accounts/", "/accounts/logout/", "/accounts/reauthenticate/"):
        assert is_in_the_sites_look(ann.get(door)), door
        assert visitor.get(door).status_code == 302, door


@pytest.mark.parametrize("page", ["inactive/", "confirm-email/", "confirm-email/wrong/", "password/reset/"])
def test_a_visitors_pages_suit_it_too(visitor, page):
    assert is_in_the_sites_look(visitor.get(f"/accounts/{page}"))


def test_a_refused_form_changes_nothing_on_the_page_and_is_scrolled_to(ann):
    page = ann.post("/accounts/", theme="dark", quiet_from=1, quiet_until=23)
    assert 'data-theme="system"' in page.text
    assert 'action="#refused" id="refused"' in page.text
    assert "Nothing was saved" in words(page)
