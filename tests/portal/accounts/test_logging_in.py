import pytest

from portal.clocks.tasks import sweep
from tests.portal.accounts.browsers import is_logged_in, logging_in
from tests.portal.mail import link_in
from tests.portal.persons import PASSWORD, Visitor


def can_log_in(login, password=PASSWORD):
    return is_logged_in(logging_in(login, password))


@pytest.mark.parametrize("login", ["ann", "ANN", " Ann ", "ann@example.org", "Ann@EXAMPLE.org"])
def test_by_name_or_address_in_any_case(ann, login):
    assert can_log_in(login)


@pytest.mark.parametrize(("login", "password"), [("ann", "wrong"), ("a_n", PASSWORD), ("ann\0", PASSWORD)])
def test_not_with_the_wrong_name_or_password(ann, login, password):
    assert not can_log_in(login, password)


def test_a_closed_account_is_shut_out_everywhere(ann):
    assert ann.get("/accounts/").status_code == ann.api("GET", "/turns").status_code == 200
    ann.prefer(is_active=False)
    assert not can_log_in("ann")
    assert (ann.get("/accounts/").status_code, ann.api("GET", "/turns").status_code) == (302, 401)


def test_guessing_is_stopped_for_a_while(clock, ann):
    for _ in range(5):
        can_log_in("ann", "wrong")
    assert not can_log_in("ANN")
    clock.shift(600)
    assert can_log_in("ann")


def test_logging_in_never_leads_to_another_site(ann, visitor):
    answer = visitor.post("/accounts/login/", login="ann", password=PASSWORD, next="https://other.example/")
    assert answer.url == "/"


def test_a_reset_link_sets_a_new_password_once_and_revokes_the_api_token(ann, visitor, mailoutbox):
    assert ann.api("GET", "/turns").status_code == 200
    visitor.post("/accounts/password/reset/", email="ANN@example.org")
    sweep()

    for browser, password in ((visitor, "needle and thread"), (Visitor(), "a second try")):
        form = browser.get(link_in(mailoutbox[0]), follow=True)
        browser.post(form.request["PATH_INFO"], password1=password, password2=password)

    assert can_log_in("ann", "needle and thread")
    assert not can_log_in("ann")
    assert ann.api("GET", "/turns").status_code == 401


def test_a_reset_does_not_tell_who_has_an_account(ann, visitor, mailoutbox):
    known, unknown = (
        visitor.post("/accounts/password/reset/", email=f"{name}@example.org") for name in ("ann", "zed")
    )
    sweep()
    assert known.url == unknown.url
    assert len(mailoutbox) == 1


def test_resets_are_rate_limited(clock, ann, visitor):
    statuses = [
        visitor.post("/accounts/password/reset/", email="ann@example.org").status_code for _ in range(6)
    ]
    assert statuses[-1] == 429


def test_logging_out_takes_a_post(ann):
    ann.get("/accounts/logout/")
    assert ann.get("/accounts/").status_code == 200
    ann.post("/accounts/logout/")
    assert ann.get("/accounts/").status_code == 302
