import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.portal.clocks.waiting import HOUR, SECOND
from tests.portal.moderation.desk.working import logged, switch
from tests.portal.pages import field_value, words


def test_it_is_on_every_page_as_text_until_it_is_taken_down(trading, ann, mod, visitor):
    stamp = field_value(ann.page(trading), "stamp")
    switch(mod, "put-up", text="Club night\r\non <b>Friday</b>")
    update = ann.page(trading, htmx=True, stamp=stamp)
    for page in (
        visitor.get("/"),
        visitor.get("/accounts/login/"),
        ann.get("/nowhere/"),
        ann.page(trading),
        update,
    ):
        assert "Club night on &lt;b&gt;Friday&lt;/b&gt;" in page.text

    switch(mod, "take-down", reason="It is over")
    assert "Club night" not in ann.get("/").text
    assert logged() == [
        ("banner", "Put up: “Club night on <b>Friday</b>”", "As agreed"),
        ("banner", "Took it down.", "It is over"),
    ]


def test_it_ends_by_the_moderators_own_time(clock, mod, visitor):
    mod.prefer(time_zone="Europe/Berlin")
    page = switch(mod, "put-up", text="Back soon", until="2030-01-07T15:00")
    assert field_value(page, "until") == "2030-01-07T15:00"
    clock.shift(2 * HOUR - SECOND)
    assert "Back soon" in visitor.get("/").text
    clock.shift(SECOND)
    assert "Back soon" not in visitor.get("/").text


def test_sending_twice_does_it_once(mod):
    switch(mod, "put-up", text="Hello")
    assert "up already" in words(switch(mod, "put-up", text="Hello"))
    switch(mod, "take-down")
    assert "down already" in words(switch(mod, "take-down"))
    assert len(logged()) == 2


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"text": "x" * 301}, "at most 300 characters"),
        ({"text": "\N{ZERO WIDTH SPACE}"}, "Write the banner first."),
        ({"text": "a\0b"}, "Null characters"),
        ({"until": "2030-01-07T11:59"}, "must be in the future"),
        ({"until": "0001-01-01T00:00+14:00"}, "must be in the future"),
        ({"until": "9999-12-31T23:59"}, "at most a year away"),
        ({"until": "2030-02-30T10:00"}, "Give a real date"),
        ({"until": "01/02/2030 10:00"}, "Give a real date"),
    ],
    ids=lambda each: ascii(each)[:30],
)
def test_a_bad_one_is_refused_and_what_was_typed_is_kept(clock, mod, fields, problem):
    page = switch(mod, "put-up", reason="My long reason", **{"text": "Hello", **fields})
    assert (page.status_code, logged()) == (422, [])
    assert problem in words(page)
    assert "My long reason" in page.text


def test_it_costs_an_ordinary_page_no_query_and_still_changes_at_once(clock, settings, mod, ann):
    settings.MEMO_SECONDS = 5
    ann.get("/")
    switch(mod, "put-up", text="Hello")
    with CaptureQueriesContext(connection) as queries:
        assert "Hello" in ann.get("/").text
    assert not [each for each in queries if "banner" in each["sql"] or "heartbeat" in each["sql"]]
