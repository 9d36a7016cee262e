"""API tokens. Only their hashes are stored."""

import secrets
from hashlib import sha256

from django.db import transaction

from portal.accounts.models import ApiToken, User


@transaction.atomic
def issue_token(user: User) -> str:
    """The user's earlier token stops working."""
    token = f"tp_{secrets.token_urlsafe(32)}"
    user.api_tokens.all().delete()
    ApiToken.objects.create(user=user, digest=_digest(token))
    return token


def owner_of(token: str) -> User | None:
    return User.objects.filter(api_tokens__digest=_digest(token), is_active=True).first()


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
