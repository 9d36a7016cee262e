"""The rates of requests, as a browser and a program meet them."""

import pytest
from django.core.cache import caches
from django.test import Client

from portal.site import paces
from portal.site.clients import client_address
from portal.site.limits import Limit
from portal.site.paces import Pace
from portal.site.refusals import TooFast

HERE = "127.0.0.1"


def test_an_allowance_comes_back_evenly_however_often_it_is_refused(use_up, stopwatch):
    use_up(Pace.SOCKETS, 1)
    for _ in range(50):
        with pytest.raises(TooFast, match=r"600 new sockets a minute\. Please try again in 1 second\."):
            Pace.SOCKETS.spend(1)

    stopwatch.now += 6
    use_up(Pace.SOCKETS, 1, but=540)
    with pytest.raises(TooFast):
        Pace.SOCKETS.spend(1)


def test_a_flood_of_addresses_takes_bounded_memory_and_frees_nobody_who_keeps_asking(use_up, monkeypatch):
    monkeypatch.setattr(paces, "MOST_REMEMBERED", 5)
    use_up(Pace.VISITORS, "noisy")
    for number in range(50):
        Pace.VISITORS.spend(f"10.0.0.{number}")
        with pytest.raises(TooFast):
            Pace.VISITORS.spend("noisy")
    assert len(Pace.VISITORS.allowances) == 5


def test_a_program_is_told_when_to_try_again(use_up, stopwatch, ann, bob):
    use_up(Pace.API, ann.user.pk, but=1)
    assert ann.api("GET", "/turns").status_code == 200

    answer = ann.api("GET", "/turns")

    assert (answer.status_code, answer["Retry-After"], answer.json()["error"]) == (429, "1", "rate_limited")
    assert (bob.api("GET", "/turns").status_code, ann.get("/").status_code) == (200, 200)
    stopwatch.now += 1
    assert ann.api("GET", "/turns").status_code == 200


def test_a_refused_form_changes_nothing_and_says_how_to_send_it_again(use_up, trading, ann):
    use_up(Pace.PAGES, ann.user.pk)
    version = trading.version

    page = ann.press(trading, move="bid 1")
    part = ann.press(trading, move="bid 1", htmx=True)

    assert trading.version == version
    assert [(each.status_code, each["Retry-After"]) for each in (page, part)] == [(429, "1")] * 2
    assert "Reloading this page sends what you typed again." in page.text
    assert part["HX-Reswap"] == "none"
    assert part.text == "The limit is 3,000 requests for pages a minute. Please try again in 1 second."


def test_visitors_and_bad_tokens_share_a_rate_that_members_there_do_not(use_up, visitor, ann):
    use_up(Pace.VISITORS, HERE, but=2)
    visitor.api_token = "tp_guessed"
    assert (visitor.api("GET", "/turns").status_code, visitor.get("/").status_code) == (401, 200)

    answers = [visitor.api("GET", "/turns"), visitor.api("GET", "/openapi.json"), visitor.get("/nowhere")]

    assert [(each.status_code, each["Retry-After"]) for each in answers] == [(429, "1")] * 3
    assert (ann.api("GET", "/turns").status_code, ann.get("/").status_code) == (200, 200)


def test_an_address_is_refused_without_a_query(use_up, ann, django_assert_num_queries):
    use_up(Pace.ADDRESS, HERE, but=2)
    assert (ann.get("/").status_code, ann.api("GET", "/turns").status_code) == (200, 200)

    with django_assert_num_queries(0):
        assert (ann.get("/").status_code, ann.api("GET", "/turns").status_code) == (429, 429)
    assert ann.get("/healthz").status_code != 429


def test_a_load_test_meets_no_rate(use_up, settings, visitor):
    use_up(Pace.VISITORS, HERE)
    settings.RATE_LIMITS = False
    assert visitor.get("/").status_code == 200


def test_behind_a_proxy_each_client_has_a_rate_of_their_own(use_up, settings, db):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    use_up(Pace.VISITORS, "203.0.113.7")

    def status(forwarded_for):
        return Client().get("/", headers={"X-Forwarded-For": forwarded_for}).status_code

    assert (status("203.0.113.8, 203.0.113.7"), status("203.0.113.7, 203.0.113.8")) == (429, 200)


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded_for", "counted"),
    [
        (0, "192.0.2.1", "203.0.113.7", "192.0.2.1"),
        (2, HERE, "made up, 203.0.113.7, 10.0.0.2", "203.0.113.7"),
        (2, HERE, "203.0.113.7", HERE),
        (1, HERE, "", HERE),
        (1, HERE, "unknown" * 999, HERE),
        (1, HERE, "203.0.113.7:51234", "203.0.113.7"),
        (1, HERE, "[2001:DB8:0:1::9]:443", "2001:db8:0:1::/64"),
        (0, "2001:db8:0:1:aaaa:bbbb:cccc:dddd", "", "2001:db8:0:1::/64"),
        (0, "fe80::1%eth0", "", "fe80::/64"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_address_that_is_counted(settings, proxies, peer, forwarded_for, counted):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    assert client_address(peer, forwarded_for) == counted


def test_a_limit_on_one_kind_of_deed_says_when_it_ends(clock, trading, ann):
    clock.shift(20)
    for _ in range(Limit.MESSAGES.most):
        Limit.MESSAGES.spend(ann.user.pk)
    for _ in range(Limit.TABLES.most - 1):
        Limit.TABLES.spend(ann.user.pk)

    chat = ann.act(trading, "chat", text="Hello", htmx=True)
    table = ann.api("POST", "/tables", {"game": "bazaar", "players": 2})

    assert [(each.status_code, each["Retry-After"]) for each in (chat, table)] == [(429, "40"), (429, "580")]


def test_a_count_that_is_lost_between_two_calls_starts_again(clock, monkeypatch):
    Limit.RENAMES.spend(1)
    cache = caches["default"]
    add = cache.add

    def add_and_lose(*arguments):
        monkeypatch.setattr(cache, "add", add)
        added = add(*arguments)
        cache.clear()
        return added

    monkeypatch.setattr(cache, "add", add_and_lose)
    for _ in range(Limit.RENAMES.most):
        Limit.RENAMES.spend(1)
    with pytest.raises(TooFast):
        Limit.RENAMES.spend(1)
