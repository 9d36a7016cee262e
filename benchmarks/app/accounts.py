"""Accounts by the thousand, with the settings that a new player has."""

from importlib import import_module

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.hashers import make_password

from benchmarks.staged import Player
from portal.accounts.models import MailWhen, User
from portal.accounts.tokens import issue_token
from portal.site.transactions import writing


def make_accounts(count: int, mail_when: MailWhen = MailWhen.AT_ONCE) -> list[User]:
    """Their ids follow one another."""
    first, password = User.objects.count(), make_password(None)
    names = (f"player{number}" for number in range(first, first + count))
    with writing():
        users = User.objects.bulk_create(
            User(username=name, email=f"{name}@example.org", password=password, mail_when=mail_when)
            for name in names
        )
        EmailAddress.objects.bulk_create(
            EmailAddress(user=user, email=user.email, primary=True, verified=True) for user in users
        )
    return users


def sign_in(users: list[User]) -> list[Player]:
    with writing():
        return [Player(issue_token(user), _session_key(user)) for user in users]


def _session_key(user: User) -> str:
    session = import_module(settings.SESSION_ENGINE).SessionStore()
    session[SESSION_KEY] = str(user.pk)
    session[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return str(session.session_key)
