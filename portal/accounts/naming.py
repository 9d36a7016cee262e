"""Giving out names, and changing them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.dispatch import Signal

from portal.accounts import name_rules
from portal.accounts.locks import lock_with_tables
from portal.accounts.models import User
from portal.accounts.restraints import check_may_speak
from portal.site.limits import Limit
from portal.site.transactions import writing

renamed = Signal()
"""Sent with `user`, inside a transaction that has locked their tables."""

name_wanted = Signal()
"""Sent with `user` and the `name` that they ask for. A receiver objects by raising ValidationError."""


def check_available(name: str, owner: User | None = None) -> None:
    """Raises ValidationError. A name never stands in the way of its own `owner`."""
    name_rules.check_spelling(name)
    others = User.objects.exclude(pk=owner.pk) if owner and owner.pk else User.objects.all()
    if rival := others.filter(skeleton=name_rules.skeleton(name)).first():
        if rival.username.lower() == name.lower():
            raise ValidationError(f"The name {rival.username} is taken.")
        raise ValidationError(f"{name} looks too much like {rival.username}, which is taken.")


@contextmanager
def taking(name: str, owner: User | None = None) -> Iterator[None]:
    """Goes round the saving of a name, which a rival may have taken since it was checked."""
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        check_available(name, owner)
        raise


def rename(user: User, name: str) -> None:
    """Raises ValidationError for the name, and Refusal. A refused name does not count towards the limit."""
    if name == user.username:
        return
    with writing():
        lock_with_tables(user)
        check_may_speak(user)
        check_available(name, user)
        name_wanted.send(User, user=user, name=name)
        Limit.RENAMES.spend(user.pk)
        give_name(user, name)
    user.refresh_from_db()


def give_name(user: User, name: str) -> None:
    """For a caller that has locked their tables and the account, and has checked the name."""
    # A copy, so that a refusal leaves the caller's user as it was.
    changed = User.objects.get(pk=user.pk)
    changed.username = name
    with taking(name, user):
        changed.save(update_fields=["username"])
    renamed.send(User, user=changed)
