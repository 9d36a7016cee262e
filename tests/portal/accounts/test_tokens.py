import re
from datetime import timedelta

import pytest
from django.core.cache import cache

from portal.accounts.models import ApiToken
from portal.accounts.tokens import issue_token
from tests.portal.accounts.browsers import is_logged_in
from tests.portal.pages import words
from tests.portal.persons import PASSWORD, Visitor

PAGE = "/accounts/api-tokens/"


def make(person, name):
    return person.post(PAGE, name=name, follow=True)


def program_with(page):
    program = Visitor()
    program.api_token = re.search(r"tp_[\w-]{43}", page.text)[0]
    return program


def works(program):
    return program.api("GET", "/turns").status_code == 200


def test_a_token_is_shown_once_and_stored_nowhere(ann):
    page = make(ann, "<b>My bot</b>")
    program = program_with(page)

    assert works(program)
    assert page.redirect_chain == [(PAGE, 302)]
    assert "&lt;b&gt;My bot" in page.text
    stored = str([*ApiToken.objects.values(), *ann.browser.session.items()])
    assert program.api_token not in ann.get(PAGE).text + stored


def test_a_new_token_needs_no_cache_and_is_not_in_the_session_in_plain(ann):
    ann.post(PAGE, name="Bot")
    waiting = str(ann.browser.session.items())
    cache.clear()

    program = program_with(ann.get(PAGE))

    assert works(program)
    assert program.api_token not in waiting


def test_a_form_sent_twice_makes_one_token_and_still_shows_it(ann):
    ann.post(PAGE, name="Bot")
    second = make(ann, "bot")
    assert "already" in words(second)
    assert works(program_with(second))
    assert ApiToken.objects.count() == 1


def test_each_is_revoked_by_itself_and_only_by_its_owner(ann, bob):
    first, second = (program_with(make(ann, name)) for name in ("First", "Second"))
    revoke = f"{PAGE}{ApiToken.objects.get(name='First').pk}/revoke/"
    bob.post(revoke)
    assert works(first)
    ann.post(revoke)
    assert (works(first), works(second)) == (False, True)
    assert ann.post(f"{PAGE}{10**30}/revoke/").status_code == 302


def test_use_is_noted_once_an_hour(clock, ann):
    program = program_with(make(ann, "Bot"))
    assert "Made 7 Jan 2030 · never used" in words(ann.get(PAGE))
    for minutes, shown in ((0, "12:00"), (59, "12:00"), (1, "13:00")):
        clock.shift(timedelta(minutes=minutes))
        assert works(program)
        assert f"last used 7 Jan 2030, about {shown}" in words(ann.get(PAGE))


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 41, "a\0"], ids=ascii)
def test_a_bad_name_makes_none(ann, name):
    assert "errorlist" in make(ann, name).text
    assert not ApiToken.objects.exists()


def test_ten_at_a_time_and_twenty_an_hour(clock, ann):
    for _round in range(2):
        for _ in range(10):
            issue_token(ann.user)
        assert "10 tokens at a time" in words(make(ann, "One more"))
        ApiToken.objects.all().delete()
    assert "20 new API tokens" in words(make(ann, "One more"))


@pytest.mark.parametrize(
    ("page", "fields", "done"),
    [
        (PAGE, {"name": "Bot"}, "Here is your new token"),
        ("/accounts/name/", {"username": "anna"}, "You are now called anna"),
        ("/accounts/email/", {"email": "new@example.org", "action_add": ""}, "Your address is new@"),
    ],
    ids=["token", "name", "address"],
)
def test_after_ten_minutes_a_sensitive_change_waits_for_the_password(clock, ann, page, fields, done):
    assert is_logged_in(ann)
    clock.shift(timedelta(minutes=10))
    asking = ann.post(page, **fields).url

    assert asking.startswith("/accounts/reauthenticate/")
    assert "not your password" in words(ann.post(asking, password="wrong"))
    assert done not in words(ann.get(page))
    assert done in words(ann.post(asking, password=PASSWORD, follow=True))
