"""Empty lists and error pages say what to do next, with a link that does it."""

import re
from html import unescape

import pytest
from django.template.loader import render_to_string
from django.test import Client

from portal.clubs.models import Event
from tests.portal.pages import words

pytestmark = [pytest.mark.django_db, pytest.mark.only_on("sqlite")]

PUBLIC_LISTS = ("/tables/", "/archive/", "/leaderboards/", "/statistics/bazaar/", "/events/")
EMPTY_LISTS = (
    *PUBLIC_LISTS,
    "/tables/mine/",
    "/tables/organised/",
    "/accounts/people/",
    "/moderation/reports/",
    "/moderation/search/",
    "/moderation/audit/",
)
FILTERED = (
    "/archive/?game=bazaar",
    "/moderation/reports/?ground=abuse",
    "/moderation/search/?q=nobody",
    "/moderation/audit/?q=nothing",
)


def links_in(html):
    return {label: unescape(to) for to, label in re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>([^<]+)', html)}


def ways_on(page):
    return links_in(page.text.partition("<main")[2])


def assert_each_empty_list_leads_on(reader, address):
    page = reader.browser.get(address)
    empties = re.findall(r'class="nothing">(.*?)</(?:li|p)>', page.text, re.DOTALL)

    assert empties, address
    for empty in empties:
        ((label, to),) = links_in(empty).items()
        if to.startswith("#"):
            assert f'id="{to[1:]}"' in page.text
        else:
            led_to = reader.browser.get(to, follow=True)
            assert to != address
            assert led_to.status_code == 200, (address, to)
            assert ("<h1>Log in" in led_to.text) == label.startswith("Log in"), (address, label)


def test_a_members_empty_lists_lead_on(mod):
    event = Event.objects.create(name="Spring cup", organiser=mod.user)

    for address in (*EMPTY_LISTS, *FILTERED, "/players/mona/", event.get_absolute_url()):
        assert_each_empty_list_leads_on(mod, address)


@pytest.mark.parametrize("signup", ["open", "invitation"])
def test_a_visitors_empty_lists_lead_to_what_a_visitor_can_do(visitor, ann, settings, signup):
    settings.SIGNUP = signup
    for address in (*PUBLIC_LISTS, "/players/ann/"):
        assert_each_empty_list_leads_on(visitor, address)

    assert ("Sign up to play" in ways_on(visitor.get("/tables/"))) == (signup == "open")


def test_a_missing_page_leads_to_the_open_tables_and_home(visitor, ann):
    assert ways_on(visitor.get("/nowhere/")) == {
        "See the open tables": "/tables/",
        "Go to the home page": "/",
    }
    assert ways_on(ann.get("/nowhere/")) == {"See the open tables": "/tables/", "Go to my games": "/"}


def test_a_forbidden_page_says_who_is_logged_in(ann, bob):
    event = Event.objects.create(name="Spring cup", organiser=ann.user)
    page = bob.get(f"{event.get_absolute_url()}edit/")

    assert page.status_code == 403
    assert "You are logged in as bob" in words(page)
    assert ways_on(page) == {"log out": "/accounts/logout/", "Go to my games": "/"}


@pytest.mark.parametrize(
    ("referrer", "is_offered"),
    [("http://testserver/accounts/login/", True), ("https://elsewhere.example.org/", False), ("", False)],
)
def test_a_stale_form_leads_back_to_its_page_if_that_is_ours(referrer, is_offered):
    page = Client(enforce_csrf_checks=True).post("/accounts/login/", headers={"Referer": referrer})

    assert page.status_code == 403
    assert ways_on(page).get("Open the page again") == (referrer if is_offered else None)


def test_a_button_pressed_while_logged_out_leads_back_to_its_table(a_table, ann, bob, visitor):
    table = a_table(ann, players=2)
    after_logging_in = visitor.act(table, "join").url.partition("next=")[2]

    page = bob.get(after_logging_in)

    assert (page.status_code, page["Allow"]) == (405, "POST")
    assert ways_on(page)["Back to the table"] == f"/tables/{table.pk}/seats/"


def test_an_unreadable_request_leads_home(visitor):
    page = visitor.browser.post("/accounts/login/", "x", content_type="multipart/form-data; boundary=")

    assert page.status_code == 400
    assert ways_on(page) == {"Go to the home page": "/"}


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_failure_offers_another_try_and_takes_nobody_for_logged_out(status):
    links = links_in(render_to_string(f"{status}.html"))

    assert (links["Try again"], links["Go to the home page"]) == ("", "/")
    assert "Log in" not in links


@pytest.mark.parametrize(
    "address",
    ["/accounts/confirm-email/used/", "/accounts/password/reset/key/1-used/", "/accounts/welcome/used/"],
)
def test_a_dead_link_leads_a_visitor_on(visitor, settings, address):
    settings.SIGNUP = "invitation"
    (to,) = ways_on(visitor.get(address)).values()

    assert visitor.get(to).status_code == 200


def test_a_long_form_that_is_refused_starts_with_a_link_to_each_faulty_field(ann):
    page = ann.post("/tables/new/?game=bazaar", bots=0, option_rounds="1", move_seconds=0, guests="nobody")

    assert "Look again at: Invite by name , Players ." in words(page)
    for anchor in (ways_on(page)["Players"], ways_on(page)["Invite by name"]):
        assert f'id="{anchor[1:]}"' in page.text


def test_a_visitor_who_would_join_is_led_through_the_room_to_sign_up(a_table, ann, visitor):
    a_table(ann, players=2)
    room = ways_on(visitor.get("/tables/"))["Join"]

    links = ways_on(visitor.get(room))

    assert links["Sign up to join"] == f"/accounts/signup/?next={room}"
    assert links["How to play"] == "/rules/bazaar/guide/"
