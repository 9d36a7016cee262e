"""API tokens. Only their hashes are stored."""

import secrets
from datetime import timedelta
from hashlib import sha256
from itertools import count

from allauth.account.signals import password_reset
from django.db import transaction
from django.db.models import CharField, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from portal.accounts.models import LONGEST_TOKEN_NAME, ApiToken, User
from portal.accounts.restraints import check_not_barred
from portal.site.limits import Limit
from portal.site.refusals import BadInput, Refusal
from portal.site.statements import Blank, Statement
from portal.site.user_text import tidy

MOST_TOKENS = 10
_USE_NOTED_EVERY = timedelta(hours=1)


@transaction.atomic
def issue_token(user: User, name: str | None = None) -> str:
    """No two of a user's tokens share a name, so a form that is sent twice makes one."""
    check_not_barred(user)
    taken = {each.casefold() for each in user.api_tokens.values_list("name", flat=True)}
    if name is None:
        name = next(f"Token {number}" for number in count(1) if f"token {number}" not in taken)
    name = " ".join(tidy(name, LONGEST_TOKEN_NAME, "A token’s name").split())
    if not name:
        raise BadInput("Give the token a name.")
    if name.casefold() in taken:
        raise BadInput(f"You have a token called “{name}” already.")
    if len(taken) >= MOST_TOKENS:
        raise Refusal(f"You can have {MOST_TOKENS} tokens at a time. Revoke one first.")
    Limit.TOKENS.spend(user.pk)

    token = f"tp_{secrets.token_urlsafe(32)}"
    user.api_tokens.create(name=name, digest=_digest(token))
    return token


@receiver(password_reset)
def revoke_tokens(user: User, **_: object) -> None:
    """On a password reset, since whoever had the old password may have made one."""
    user.api_tokens.all().delete()


@Statement
def _token_by_digest() -> QuerySet[ApiToken]:
    matching = ApiToken.objects.filter(digest=Blank("digest", CharField()), user__is_active=True)
    return matching.select_related("user")


def owner_of(token: str) -> User | None:
    """Counts as a use of the token."""
    found = _token_by_digest.first(digest=_digest(token))
    if found is None:
        return None
    now = timezone.now()
    if found.used_at is None or now - found.used_at >= _USE_NOTED_EVERY:
        ApiToken.objects.filter(pk=found.pk).update(used_at=now)
    return found.user


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
