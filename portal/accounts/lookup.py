"""Finding the account that somebody has named."""

import unicodedata

from portal.accounts.models import User
from portal.site.user_text import visible


def account_named(typed: str, *, even_closed: bool = False) -> User | None:
    """In any case, with or without an @, and never a deleted one."""
    name = unicodedata.normalize("NFKC", visible(typed)).strip().removeprefix("@")
    if not (name.isascii() and name.isprintable()):
        return None
    user = User.objects.filter(username__iexact=name).first()
    return user if user and not user.is_deleted and (user.is_active or even_closed) else None
