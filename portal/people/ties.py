"""Who is whose friend, and who must be kept apart."""

from django.db.models import Q, QuerySet
from django.db.models.functions import Lower
from django.dispatch import Signal

from portal.accounts.models import User
from portal.people.models import Tie
from portal.site.statements import Blank

blocked = Signal()
"""Sent with `owner` and `other`, inside the transaction that makes the block."""
unblocked = Signal()
"""Sent with `owner` and `other`."""


def kept_from(user: User | Blank) -> QuerySet[User]:
    """Those whom the user has blocked, and those who have blocked the user."""
    blocks = Tie.objects.filter(kind=Tie.Kind.BLOCK)
    mine, theirs = blocks.filter(owner=user).values("other"), blocks.filter(other=user).values("owner")
    return User.objects.filter(Q(pk__in=mine) | Q(pk__in=theirs))


def friends_of(user: User) -> QuerySet[User]:
    friends = User.objects.filter(ties_to__owner=user, ties_to__kind=Tie.Kind.FRIEND, is_active=True)
    return friends.order_by(Lower("username"))


def blocked_by(user: User) -> QuerySet[User]:
    blocks = User.objects.filter(ties_to__owner=user, ties_to__kind=Tie.Kind.BLOCK)
    return blocks.order_by(Lower("username"))
