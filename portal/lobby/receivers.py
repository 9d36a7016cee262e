"""Keeping invitations true."""

from contextlib import suppress

from allauth.account.signals import user_signed_up
from django.db.models import Q
from django.dispatch import receiver
from django.http import HttpRequest

from portal.accounts.models import User
from portal.accounts.naming import renamed
from portal.lobby.eligibility import involving
from portal.lobby.invitations import follow_link
from portal.lobby.substitutes import withdraw_needless
from portal.lobby.withdrawing import keep_apart
from portal.people.ties import blocked
from portal.play.changes import Cause, Change, locked, table_changed
from portal.play.models import Status, Table
from portal.site.refusals import Refusal
from portal.sockets.nudges import nudge_users

FOLLOWED_LINK = "followed_table_link"


@receiver(user_signed_up)
def keep_invitation(request: HttpRequest, user: User, **_: object) -> None:
    """A table's link survives sign-up, even if the address is then confirmed in another browser."""
    key = request.session.pop(FOLLOWED_LINK, "")
    if table := Table.objects.filter(invite_key=key, status=Status.OPEN).first():
        with suppress(Refusal):
            follow_link(table.pk, user)


@receiver(table_changed)
def follow_seats(change: Change, **_: object) -> None:
    if change.table.organised:
        nudge_users([change.table.host_id])
    if change.cause is Cause.HANDOVER:
        withdraw_needless(change)
    elif change.cause in (Cause.SEATING, Cause.START, Cause.ABANDON):
        nudge_users(change.table.invitations.values_list("guest_id", flat=True))
    if change.cause is Cause.ABANDON:
        change.table.holds.all().delete()
    if change.table.is_over:
        change.table.invitations.filter(over_at=None).update(over_at=change.now)


@receiver(blocked)
def follow_block(owner: User, other: User, **_: object) -> None:
    keep_apart(owner, other)


@receiver(renamed)
def show_name(user: User, **_: object) -> None:
    named_at = involving([user]) | Q(pk__in=user.invitations.values("table"))
    for table_id in list(Table.objects.filter(named_at, status=Status.OPEN).values_list("pk", flat=True)):
        locked(table_id).publish(Cause.SEATING)
