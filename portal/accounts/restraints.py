"""What a muted, suspended or banned person is kept from.

The checks lock the account and read it afresh, since a request may have begun before the sanction.
"""

from django.db.models import Q, QuerySet
from django.utils import timezone

from portal.accounts.models import User
from portal.site.durations import full_moment
from portal.site.refusals import NotAllowed, Refusal


class Barred(NotAllowed):
    code = "barred"


class Muted(Refusal):
    """Not a NotAllowed, on which a live page reloads itself and so drops what was typed."""

    code = "muted"


def barred() -> QuerySet[User]:
    return User.objects.filter(Q(is_banned=True) | Q(suspended_until__gt=timezone.now()))


def why_barred(user: User) -> str:
    """Empty for someone who is not."""
    if user.is_banned:
        return "Your account is banned."
    if user.is_barred and user.suspended_until:
        return f"Your account is suspended until {full_moment(user.suspended_until)}."
    return ""


def check_not_barred(user: User) -> User:
    """In a transaction, after any table's lock. Gives the account as it stands."""
    user = user.lock()
    if why := why_barred(user):
        raise Barred(why)
    return user


def check_may_speak(user: User) -> None:
    """Before storing text of theirs that other players will read. In a transaction, as above."""
    user = check_not_barred(user)
    if user.is_muted and user.muted_until:
        until = full_moment(user.muted_until)
        raise Muted(f"A moderator has muted you until {until}, so you cannot write what others would read.")
