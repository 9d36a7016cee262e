"""What a new password ends, and what needs a recent login."""

from portal.accounts.models import Login
from portal.clocks.tasks import sweep
from tests.portal.accounts.browsers import is_logged_in, logging_in
from tests.portal.mail import link_in, mail_to
from tests.portal.persons import PASSWORD

NEW = {"password1": "a new password", "password2": "a new password"}


def test_a_new_password_forgets_other_browsers_and_is_told_by_mail(ann, mailoutbox):
    logging_in("ann", REMOTE_ADDR="192.0.2.1")
    here = logging_in("ann", REMOTE_ADDR="192.0.2.2")

    here.post("/accounts/password/change/", oldpassword=PASSWORD, **NEW)

    assert is_logged_in(here)
    assert list(Login.objects.values_list("address", flat=True)) == ["192.0.2.2"]
    sweep()
    assert "Your password was changed." in mail_to("ann", mailoutbox).body


def test_a_reset_forgets_them_all(ann, visitor, mailoutbox):
    logging_in("ann")
    visitor.post("/accounts/password/reset/", email="ann@example.org")
    sweep()
    visitor.post(visitor.get(link_in(mailoutbox[0])).url, **NEW)
    assert not Login.objects.exists()


def test_the_download_needs_a_recent_login(clock, ann):
    ann.get("/")
    clock.shift(601)
    asking = ann.post("/accounts/data/").url
    assert asking.startswith("/accounts/reauthenticate/")
    assert ann.post(asking, password=PASSWORD).getvalue().startswith(b"PK")


def test_so_does_changing_the_webhook_but_no_other_choice_of_notices(clock, ann):
    def save(webhook):
        return ann.post("/accounts/notices/", mail_when="digest", digest_hour=9, webhook=webhook).url

    ann.prefer(webhook="https://hooks.invalid/old")
    ann.get("/")
    clock.shift(601)
    asking = save("")
    ann.user.refresh_from_db()
    assert ann.user.webhook

    ann.post(asking, password=PASSWORD)
    ann.user.refresh_from_db()
    assert not ann.user.webhook
    clock.shift(601)
    assert save("") == "/accounts/notices/"
