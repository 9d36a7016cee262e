"""The commands that stand in for Django's own."""

import getpass

import pytest
from django.core.management import CommandError

from portal.accounts.models import User
from portal.accounts.tokens import issue_token
from portal.moderation.models import Entry
from portal.push.models import Subscription
from tests.portal.accounts.browsers import is_logged_in, logging_in
from tests.portal.commands import manage
from tests.portal.moderation.people.acting import letters_to
from tests.portal.persons import PASSWORD

NEW = "a shuttle and a loom"


@pytest.fixture
def typing(monkeypatch):
    def type_in(*passwords):
        typed = iter(passwords)
        monkeypatch.setattr(getpass, "getpass", lambda prompt: next(typed))

    return type_in


def logged():
    return list(Entry.objects.values_list("actor", "person__username", "detail"))


def test_a_new_administrator_is_audited_and_can_log_in(db, mail_server, typing):
    typing(PASSWORD, PASSWORD)
    manage("createsuperuser", "--username", "dan", "--email", "Dan@example.org")
    assert logged() == [(None, "dan", "Made the account, with administrator’s rights.")]
    assert logging_in("dan").get("/admin/").status_code == 200


def test_a_script_makes_an_administrator_without_being_asked(db, monkeypatch):
    for name, value in {"USERNAME": "dan", "EMAIL": "dan@example.org", "PASSWORD": PASSWORD}.items():
        monkeypatch.setenv(f"DJANGO_SUPERUSER_{name}", value)
    manage("createsuperuser", "--noinput")
    assert is_logged_in(logging_in("dan"))


def test_an_administrator_needs_a_name_and_an_address_of_their_own(ann):
    for arguments, reason in (
        ("--username ANN --email dan@example.org", "is taken"),
        ("--username dan --email ann@example.org", "Another account"),
        ("--username dan", "Give --email"),
    ):
        with pytest.raises(CommandError, match=reason):
            manage("createsuperuser", "--noinput", *arguments.split())
    assert (User.objects.count(), logged()) == (1, [])


def test_a_new_password_is_audited_and_its_owner_is_told_and_logged_out(ann, typing):
    assert is_logged_in(ann)
    typing(NEW, NEW)
    manage("changepassword", "ANN")
    assert logged() == [(None, "ann", "Changed the password.")]
    assert User.objects.get().check_password(NEW)
    assert not ann.user.logins.exists()
    assert "Your password was changed" in letters_to(ann)[0]


def test_whoever_had_the_old_password_keeps_no_token_and_gets_no_notifications(ann, typing):
    issue_token(ann.user)
    Subscription.objects.create(user=ann.user, endpoint="https://push.example/1")
    typing(NEW, NEW)
    manage("changepassword", "ann")
    assert not ann.user.api_tokens.exists()
    assert not Subscription.objects.exists()


def test_a_password_that_is_mistyped_or_weak_changes_nothing(ann, typing):
    for typed, reason in (((NEW, "a shuttle"), "not the same"), (("ab", "ab"), "too short")):
        typing(*typed)
        with pytest.raises(CommandError, match=reason):
            manage("changepassword", "ann")
    assert (User.objects.get().check_password(PASSWORD), logged()) == (True, [])
