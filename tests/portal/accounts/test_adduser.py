import pytest
from django.core.management import CommandError

from portal.accounts.models import User
from portal.clocks.tasks import sweep
from tests.portal.commands import manage
from tests.portal.persons import PASSWORD


def test_the_account_is_verified_and_can_log_in(settings, visitor):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    manage("adduser", "Dan", "--email", "Dan@Example.org", "--password", PASSWORD)
    assert visitor.post("/accounts/login/", login="dan@example.org", password=PASSWORD).url == "/"
    assert not User.objects.get().is_moderator


def test_the_last_line_is_an_api_token(visitor):
    visitor.api_token = manage("adduser", "dan", "--email", "dan@example.org", "--token", "--moderator")[-1]
    assert visitor.api("GET", "/turns").status_code == 200
    assert User.objects.get().is_moderator


def test_without_a_password_the_owner_can_ask_for_a_reset(visitor, mailoutbox):
    manage("adduser", "dan", "--email", "dan@example.org")
    assert not User.objects.get().has_usable_password()
    visitor.post("/accounts/password/reset/", email="dan@example.org")
    sweep()
    assert len(mailoutbox) == 1


@pytest.mark.parametrize(
    ("name", "email", "complaint"),
    [
        ("ANN", "dan@example.org", "taken"),
        ("dan", "ANN@example.org", "Another account"),
        ("dan", "dan", "valid email"),
        ("dan", "dan@ex\udce4mple.org", "valid email"),
        ("dan", "d" * 250 + "@example.org", "254"),
        ("dan smith", "dan@example.org", "letters"),
        ("d\udce4n", "dan@example.org", "letters"),
        ("", "dan@example.org", "letters"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_mistake_is_explained_and_makes_no_account(ann, name, email, complaint):
    with pytest.raises(CommandError, match=complaint):
        manage("adduser", name, "--email", email)
    assert User.objects.count() == 1
