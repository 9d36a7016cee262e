from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.accounts.devices import device_name
from portal.accounts.models import Login
from portal.accounts.tasks import prune_logins
from portal.push.models import Subscription
from tests.portal.accounts.browsers import is_logged_in, logging_in
from tests.portal.pages import forms, words
from tests.portal.persons import PASSWORD

PAGE = "/accounts/sessions/"
PHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Mobile/15E148 Safari/604.1"


@pytest.fixture
def phone(clock, ann):
    return logging_in("ann", HTTP_USER_AGENT=PHONE, REMOTE_ADDR="192.0.2.7")


@pytest.mark.parametrize(
    ("user_agent", "name"),
    [
        ("Mozilla/5.0 (Windows NT 10.0; Win64) Chrome/124.0 Safari/537.36 Edg/124.0", "Edge on Windows"),
        ("Mozilla/5.0 (Linux; Android 14) Chrome/124.0 Mobile Safari/537.36", "Chrome on Android"),
        ("Mozilla/5.0 (X11; Linux x86_64; rv:125.0) Gecko/20100101 Firefox/125.0", "Firefox on Linux"),
        ("<script>", "An unknown browser"),
    ],
)
def test_a_browser_is_named_for_its_owner(user_agent, name):
    assert device_name(user_agent) == name


def test_the_list_tells_device_address_and_last_use(clock, ann, bob, phone):
    clock.shift(timedelta(minutes=15))
    phone.get("/")
    assert "Safari on iPhone 192.0.2.7 · last seen today 12:15" in words(ann.get(PAGE))
    assert "iPhone" not in words(bob.get(PAGE))


def test_an_ordinary_request_neither_reads_nor_writes_it(clock, phone):
    clock.shift(timedelta(minutes=14))
    with CaptureQueriesContext(connection) as queries:
        phone.get("/")
    assert all(each["sql"].startswith("SELECT") and "accounts_login" not in each["sql"] for each in queries)


def test_one_is_ended_and_only_by_its_owner(ann, bob, phone):
    end = forms(ann.get(PAGE))[0].action
    laptop = logging_in("ann")
    bob.post(end)
    assert is_logged_in(phone)
    ann.post(end)
    assert [is_logged_in(each) for each in (ann, laptop, phone)] == [True, True, False]
    assert ann.post(f"{PAGE}{10**30}/end/").status_code == 302


def test_all_the_others_are_ended_with_their_notifications(ann, bob, phone):
    Subscription.objects.create(user=ann.user, endpoint="https://push.example/1")
    assert is_logged_in(bob)
    ann.post(f"{PAGE}end-others/")
    assert [is_logged_in(each) for each in (ann, bob, phone)] == [True, True, False]
    assert not Subscription.objects.exists()


def test_a_new_password_leaves_only_the_browser_that_set_it(ann, phone):
    assert is_logged_in(ann)
    new = "needle and thread"
    phone.post("/accounts/password/change/", oldpassword=PASSWORD, password1=new, password2=new)
    page = words(phone.get(PAGE))
    assert "Safari on iPhone 192.0.2.7 This browser" in page
    assert "last seen" not in page


def test_an_address_is_forgotten_on_logging_out_or_expiry(clock, ann, phone):
    logging_in("ann").post("/accounts/logout/")
    prune_logins()
    assert Login.objects.count() == 1
    clock.shift(timedelta(days=181))
    prune_logins()
    assert not Login.objects.exists()
