import re

import pytest

from portal.moderation import audit
from portal.moderation.models import Action, Report
from tests.portal.clocks.waiting import DAY
from tests.portal.pages import words


def reasons(moderator, **query):
    return re.findall(
        r"(?:Reason|Note): </span><bdi>(.*?)</bdi>", moderator.get("/moderation/audit/", **query).text
    )


@pytest.fixture
def log(clock, stocking, mod, ann, bob):
    audit.record(mod.user, Action.MUTE, "Ärger im Chat", "For 3 days.", person=ann.user)
    clock.shift(DAY)
    audit.record(bob.user, Action.REWIND, "A slip", table=stocking, by_consent=True)
    clock.shift(DAY)
    audit.record(None, Action.APPOINT, "<i>New</i>", person=bob.user)


def test_an_entry_says_who_did_what_when_and_why(log, stocking, mod, ann):
    page = mod.get("/moderation/audit/")
    assert "Muted By mona, 7 Jan 2030, 12:00 For 3 days. Reason: Ärger im Chat ann" in words(page)
    assert "Rewound a game By consent Proposed by bob" in words(page)
    assert "By a command" in words(page)
    assert f'href="/moderation/people/{ann.user.pk}/"' in page.text
    assert f'href="/moderation/tables/{stocking.pk}/"' in page.text


def test_it_is_searched_by_words_names_action_person_table_and_dates(log, stocking, mod, ann, bob):
    muted, rewound, appointed = "Ärger im Chat", "A slip", "&lt;i&gt;New&lt;/i&gt;"
    for query in (
        {"q": "chat ärger"},
        {"q": "3 DAYS"},
        {"q": "@mona"},
        {"q": "muted ann"},
        {"action": "mute"},
    ):
        assert reasons(mod, **query) == [muted], query
    assert reasons(mod, q="chat slip") == reasons(mod, q="ä(") == []
    assert reasons(mod, person=bob.user.pk) == [appointed, rewound]
    assert (
        reasons(mod, table=stocking.pk) == reasons(mod, since="2030-01-08", until="2030-01-08") == [rewound]
    )


def test_a_moderator_finds_nothing_on_a_report_about_themselves(mod, admin, ann):
    report = Report.objects.create(reporter=ann.user, ground="abuse", person=mod.user)
    audit.record(admin.user, Action.NOTE, "Looks bad", report=report, person=mod.user)
    assert reasons(admin, q="bad") == ["Looks bad"]
    for query in ({}, {"q": "bad"}, {"person": mod.user.pk}, {"action": "note"}):
        assert "0 entries" in words(mod.get("/moderation/audit/", **query))


def test_it_is_paged(mod):
    for number in range(26):
        audit.record(mod.user, Action.WARN, f"Number {number}")
    assert len(reasons(mod)) == 25
    assert reasons(mod, page=2) == ["Number 0"]


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ({"table": "9" * 50, "person": "9" * 50}, "0 entries"),
        ({"table": "٣"}, "Give a number"),
        ({"person": "ann"}, "does not name a player"),
        ({"action": "nothing"}, "There is no such choice."),
        ({"since": "0001-01-01"}, "Give a date from"),
        ({"since": "2030-01-02", "until": "2030-01-01"}, "before the first date"),
    ],
    ids=lambda each: ascii(each)[:20],
)
def test_an_odd_search_gets_a_plain_answer(mod, query, answer):
    assert answer in words(mod.get("/moderation/audit/", **query))
