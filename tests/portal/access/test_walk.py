"""Every route, visited by every kind of person. The tests are in one file so that they share one club."""

import re
from dataclasses import replace
from urllib.parse import quote, urlencode

import pytest
from django.urls import resolve

from portal.moderation import powers
from portal.moderation.models import Action, Entry
from portal.moderation.tables.views import rewinds
from tests.portal.access import states
from tests.portal.access.club import standing_club
from tests.portal.access.judging import breaches, walk
from tests.portal.access.planted import secrets_of
from tests.portal.access.roles import EVERYONE, NOBODY
from tests.portal.access.routes import written
from tests.portal.access.scenes import Scene
from tests.portal.access.shown import SHOWN
from tests.portal.access.sockets import is_accepted
from tests.portal.access.visits import SESSIONS, get, make
from tests.portal.access.who_may import PAGES, SOCKETS
from tests.portal.hostile import hostile, label
from tests.portal.markup import read_page, read_text
from tests.portal.pages import without_csrf

pytestmark = pytest.mark.django_db

VISITS = [(route, visit) for route, visits in PAGES.items() for visit in visits]
IN_ADDRESSES = "q name player guests table message person page after before move seat version draft next game"
ONE_FOR_EACH_METHOD = {(route, visit.method): visit for route, visit in reversed(VISITS)}


@pytest.fixture(scope="module")
def club(django_db_setup, django_db_blocker, tmp_path_factory):
    with standing_club(django_db_blocker, tmp_path_factory.mktemp("club")) as club:
        yield club


@pytest.fixture(scope="module")
def secrets(club):
    return secrets_of(club)


def one_who_may(visit):
    return max(visit.may, key=lambda role: (role == "player", role), default="administrator")


def as_one_who_may(club, route, visit, **manner):
    with visit.staged(club, False) as scene:
        return make(visit, route, scene, one_who_may(visit), **manner)


@pytest.mark.parametrize("route", PAGES)
def test_only_those_who_may_get_through_and_markup_stays_text(club, secrets, route):
    calls = walk(club, route, PAGES[route])

    wrongs, shown = breaches(calls, secrets), {role: set() for role in EVERYONE}
    for call in calls:
        page = read_page(call.answer.response, call.answer.text)
        wrongs += [f"Holds {each}: {call}" for each in (*page.faults, *page.garbled)]
        shown[call.role] |= page.shown
    for role, kinds in SHOWN.get(route, {}).items():
        wrongs += [f"The {role} is not shown the text of kind {kind}" for kind in kinds - shown[role]]
    assert not wrongs, "\n".join(wrongs)
    assert {written(f"/{resolve(call.address.partition('?')[0]).route}") for call in calls} == {route}


def test_the_walk_notices_a_missing_guard(club, secrets, monkeypatch):
    for module in (powers, rewinds):
        monkeypatch.setattr(module, "is_impartial", lambda *_: True)
    route = "/moderation/tables/<table_id>/rewind/"

    found = breaches(walk(club, route, [ONE_FOR_EACH_METHOD[route, "POST"]]), secrets)

    assert found
    assert all(each.startswith("Changed something") and "seated moderator" in each for each in found)


def test_every_secret_is_where_it_was_planted(club, secrets):
    """The moderators' pages show the others, and no page shows a seed."""
    table = club.sides[False].running
    pages = [f"/tables/{table.pk}/", f"/tables/{club.sides[True].open.pk}/seats/", "/events/"]
    read = "".join(club.player.get(address).text for address in (*pages, "/accounts/api-tokens/"))

    for name, (texts, readers) in secrets.items():
        assert any(text in read for text in texts) == ("player" in readers), name


@pytest.mark.parametrize("route", SOCKETS)
def test_only_those_who_may_open_a_socket(club, route):
    visit = SOCKETS[route]
    for private in visit.privacies(route):
        address = Scene(club, private).filled(visit.address(route))
        accepted = {role for role in EVERYONE if is_accepted(address, club.sessions.get(role, ""))}
        assert accepted == visit.allowed(private)
        assert not is_accepted(address, club.sessions["player"], origin="https://elsewhere.example.org")


def test_no_route_takes_a_method_that_is_not_stated(club):
    for route, visits in PAGES.items():
        stated = {visit.method for visit in visits}
        harmless = SESSIONS | (visits[0].stores or set())
        bare = replace(visits[0], form={}, first=None)
        answer = as_one_who_may(club, route, replace(bare, method="DELETE"))
        # A view that lists no methods is tried with each.
        taken = answer.response.get("Allow", "GET, POST, PUT, PATCH").split(", ")
        if route.startswith("/accounts/") and "PUT" in answer.response.get("Allow", ""):
            stated.add("PUT")  # django-allauth's form views take it for POST, behind the same guards.
        for method in set(taken) - stated - {"HEAD", "OPTIONS"}:
            other = as_one_who_may(club, route, replace(bare, method=method))
            assert other.status < 500, (route, method)
            assert other.changed <= harmless, (route, method)
        assert answer.status < 500, route
        assert answer.changed <= harmless, route


def test_a_form_from_another_site_is_refused(club, monkeypatch):
    """The API takes no cookie, and a mail program that unsubscribes has no page to take a token from."""
    monkeypatch.setattr(club.browser.handler, "enforce_csrf_checks", True)
    club.browser.cookies.clear()
    for route, method in ONE_FOR_EACH_METHOD:
        if method == "POST" and not route.startswith(("/api/", "/unsubscribe/")):
            assert club.browser.post(re.sub(r"<\w+>", "1", route)).status_code == 403, route


@pytest.mark.parametrize("role", ["visitor", "outsider"])
@pytest.mark.parametrize(
    ("state", "missing", "htmx"),
    [(None, 999, False), (states.not_started, 10**30, True)],
    ids=["running", "open"],
)
def test_a_private_table_looks_like_a_missing_one(club, role, state, missing, htmx):
    def answer(route, visit, number):
        parts = {**visit.parts, "table_id": str(number), "id": str(number)}
        got = make(
            replace(visit, parts=parts, query="", form={"token": "{token}", "move": "sell"}),
            route,
            scene,
            role,
            htmx,
        )
        told = f"{got.location} {without_csrf(got.response)}".replace(f"/{number}/", "/N/")
        return got.status, told, got.changed

    with get(NOBODY, given=state).staged(club, True) as scene:
        for (route, _), visit in ONE_FOR_EACH_METHOD.items():
            if route.startswith(("/tables/<", "/api/v1/tables/<")):
                assert answer(route, visit, scene.table.pk) == answer(route, visit, missing), route


def test_the_audit_log_shows_a_reason_of_every_kind_as_typed(club):
    typed = Entry.objects.filter(reason__startswith="=~")
    pages = [read_page(club.moderator.get("/moderation/audit/", page=number)) for number in (1, 2)]

    assert set(typed.values_list("action", flat=True)) == set(Action)
    assert [page.faults + page.garbled for page in pages] == [[], []]
    assert pages[0].shown | pages[1].shown >= read_text(" ".join(entry.reason for entry in typed)).shown


def test_a_form_that_is_refused_gives_its_text_back_as_text(club):
    """Whatever could be accepted as it is, is made too long."""
    typed, echoes = hostile("echo").replace("{", "{{").replace("}", "}}"), 0
    forms = {(route, *visit.form): (route, visit) for route, visit in reversed(VISITS)}
    for route, visit in forms.values():
        fields = visit.form.keys() - {"action", "_selected_action", "token", "before", "stamp"}
        if fields and visit.may and not route.startswith("/api/"):
            long = {"reason", "text", "description"}
            form = {name: typed + " and on" * 600 * (name in long) for name in fields}
            answer = as_one_who_may(club, route, replace(visit, form=visit.form | form), follow=True)
            assert answer.status < 500, route
            assert read_page(answer.response).faults == [], route
            echoes += label("echo") in answer.text
    assert echoes > 30


@pytest.mark.parametrize(
    ("address", "names"),
    [
        ("/moderation/search/", "q game status page"),
        ("/moderation/audit/", "q action table person"),
        ("/moderation/reports/", "name ground table show"),
        ("/admin/accounts/user/", "q"),
        ("/archive/", "player game page"),
        ("/tables/new/", "guests"),
        ("/accounts/reauthenticate/", "next"),
    ],
)
def test_words_in_an_address_stay_text(club, address, names):
    query = urlencode(dict.fromkeys(names.split(), hostile("echo")))
    page = club.administrator.browser.get(f"{address}?{query}")

    assert page.status_code == 200
    assert read_page(page).faults == []


@pytest.mark.only_on("postgresql")
@pytest.mark.parametrize("typed", ["a\0b", "9" * 300], ids=["NUL", "too long"])
def test_no_field_or_address_brings_the_database_what_it_cannot_hold(club, typed):
    """SQLite holds anything. Each field is spoilt in turn, and then each part of the address."""
    crashed = set()
    words = urlencode(dict.fromkeys(IN_ADDRESSES.split(), typed))
    for route, visit in {(route, v.method, *v.form): (route, v) for route, v in reversed(VISITS)}.values():
        spoilt = [replace(visit, form=visit.form | {name: typed}) for name in visit.form]
        parts = re.findall(r"<(\w+)>", route)
        spoilt += [replace(visit, parts=visit.parts | {name: quote(typed)}) for name in parts]
        if visit.method == "GET":
            spoilt.append(replace(visit, query=words))
        with visit.staged(club, False) as scene:
            answers = [make(each, route, scene, one_who_may(visit)) for each in spoilt]
        crashed |= {(route, str(each.response.exc_info)) for each in answers if each.status >= 500}
    assert not crashed


@pytest.mark.only_on("postgresql")
def test_a_session_cookie_with_a_nul_is_no_session(club):
    club.browser.cookies.clear()
    club.browser.cookies["sessionid"] = "a session\0key"
    assert club.browser.get("/accounts/api-tokens/").status_code == 302
