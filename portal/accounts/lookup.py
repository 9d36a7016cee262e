"""Finding the account that somebody has named."""

import unicodedata

from portal.accounts.models import User
from portal.site.refusals import BadInput
from portal.site.user_text import tidy, visible

LONGEST_TYPED = 100
_LONGEST_ID = 18


def account_named(typed: str, *, even_closed: bool = False) -> User | None:
    """In any case, with or without an @, and never a deleted one."""
    name = unicodedata.normalize("NFKC", visible(typed)).strip().removeprefix("@")
    if not (name.isascii() and name.isprintable()):
        return None
    user = User.objects.filter(username__iexact=name).first()
    return user if user and not user.is_deleted and (user.is_active or even_closed) else None


def person_named(typed: str) -> User:
    name = tidy(typed, LONGEST_TYPED, "A name")
    if not name.removeprefix("@"):
        raise BadInput("Write a player’s name first.")
    person = account_named(name)
    if person is None:
        raise BadInput(f"Nobody here is called “{name}”.")
    return person


def person_numbered(number: str) -> User:
    """Buttons send the id, since a name may have passed to someone else while their page was open."""
    is_id = number.isascii() and number.isdigit() and len(number) <= _LONGEST_ID
    person = User.objects.filter(pk=int(number)).first() if is_id else None
    if person is None or person.is_deleted:
        raise BadInput("That account no longer exists.")
    return person
