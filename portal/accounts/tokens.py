"""API tokens. Only their hashes are stored."""

import secrets
from hashlib import sha256

from allauth.account.signals import password_reset
from django.db import transaction
from django.dispatch import receiver

from portal.accounts.models import ApiToken, User


@transaction.atomic
def issue_token(user: User) -> str:
    """The user's earlier token stops working."""
    token = f"tp_{secrets.token_urlsafe(32)}"
    revoke_tokens(user)
    ApiToken.objects.create(user=user, digest=_digest(token))
    return token


@receiver(password_reset)
def revoke_tokens(user: User, **_: object) -> None:
    """Also on a password reset, since whoever had the old password may have made one."""
    user.api_tokens.all().delete()


def owner_of(token: str) -> User | None:
    return User.objects.filter(api_tokens__digest=_digest(token), is_active=True).first()


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
