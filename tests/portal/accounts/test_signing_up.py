import pytest

from portal.accounts.models import User
from portal.clocks.tasks import sweep
from tests.portal.accounts.browsers import is_logged_in
from tests.portal.mail import link_in
from tests.portal.persons import PASSWORD, Visitor

FORM = {"username": "Dan", "email": "Dan@Example.org", "password1": PASSWORD}


def sign_up(visitor, **changes):
    return visitor.post("/accounts/signup/", **{**FORM, **changes})


def test_without_a_mail_server_a_newcomer_is_logged_in_at_once(visitor):
    sign_up(visitor)
    assert is_logged_in(visitor)
    user = User.objects.get()
    assert (user.username, user.is_staff, user.is_moderator) == ("Dan", False, False)


def test_with_one_the_address_must_be_confirmed_first(settings, visitor, mailoutbox):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    sign_up(visitor)
    visitor.post("/accounts/login/", login="dan", password=PASSWORD)
    assert not is_logged_in(visitor)

    sweep()
    assert visitor.get(link_in(mailoutbox[0])).status_code == 200
    visitor.post(link_in(mailoutbox[0]))
    assert is_logged_in(visitor)


@pytest.mark.parametrize(
    "mistake",
    [
        *({"username": name} for name in ("ANN", "", "d", "d" * 25, "Wax bot", "You", "аnn", "a@b.c", "<b>")),
        {"username": "dan\0"},
        {"email": "dan"},
        {"email": "dan@example.org\nBcc: ann@example.org"},
        {"email": "ANN@example.org"},
        {"password1": "short"},
        {"password1": "password"},
    ],
    ids=ascii,
)
def test_a_mistake_makes_no_account(ann, visitor, mistake):
    assert sign_up(visitor, **mistake).status_code in (200, 302)
    assert User.objects.count() == 1
    assert not is_logged_in(visitor)


def test_links_in_mail_use_the_sites_own_address_and_never_the_host_header(settings, ann, mailoutbox):
    settings.SITE_URL, settings.ALLOWED_HOSTS = "https://games.example.org", ["*"]
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    for address, fields in [
        ("/accounts/signup/", FORM),
        ("/accounts/signup/", {**FORM, "username": "eve", "email": "ann@example.org"}),
        ("/accounts/password/reset/", {"email": "ann@example.org"}),
    ]:
        Visitor().browser.post(address, fields, headers={"Host": "forged.example"})
    sweep()

    assert len(mailoutbox) == 3
    for message in mailoutbox:
        assert "https://games.example.org/accounts/" in message.body
        assert "forged" not in message.subject + message.body


def test_signing_up_is_rate_limited(clock, visitor):
    statuses = [sign_up(visitor, username="").status_code for _ in range(21)]
    assert (statuses[0], statuses[-1]) == (200, 429)
