"""Taking someone out of the tables that have not started: after a block, or with their account."""

from django.db.models import Q, QuerySet

from portal.accounts.models import User
from portal.lobby import places
from portal.lobby.eligibility import involving
from portal.lobby.models import Invitation
from portal.play.changes import Cause, Change, locked, writing
from portal.play.models import Status, Table, seat_of
from portal.sockets.nudges import nudge_users


def withdraw_from_lobby(user: User) -> None:
    """Games in play, those that the user organises among them, are left as they are."""
    with writing():
        for table_id in _open_tables_of(user):
            change = locked(table_id)
            if change.table.status != Status.OPEN:
                continue
            if change.table.is_organised_by(user):
                places.call_off(change, user)
            else:
                places.stand_up(change, user)
        _withdraw(Invitation.objects.filter(Q(guest=user) | Q(inviter=user)))


def keep_apart(blocker: User, other: User) -> None:
    """Inside the transaction that makes the block."""
    for table_id in _open_tables_of(blocker, other):
        change = locked(table_id)
        if change.table.status == Status.OPEN and _is_at(change, other):
            places.stand_up(change, blocker)

    unanswered = Invitation.objects.standing().unaccepted()
    # Where each has a seat held, the blocker gives way, and so the other is no longer in anyone's way.
    for guest, person in ((blocker, other), (other, blocker)):
        beside = Q(inviter=person) | Q(table__in=Table.objects.filter(involving([person])))
        _withdraw(unanswered.filter(beside, guest=guest))


def _open_tables_of(*people: User) -> list[int]:
    tables = Table.objects.filter(involving(people), status=Status.OPEN)
    return list(tables.order_by("pk").values_list("pk", flat=True))


def _is_at(change: Change, user: User) -> bool:
    return seat_of(user, change.seats) is not None or change.table.is_organised_by(user)


def _withdraw(invitations: QuerySet[Invitation]) -> None:
    # The ids are read first, since giving up a hold changes what the query finds.
    invitations = Invitation.objects.filter(pk__in=list(invitations.values_list("pk", flat=True)))
    for invitation in invitations.filter(table__status=Status.OPEN).select_related("guest").order_by("table"):
        change = locked(invitation.table_id)
        if change.table.status == Status.OPEN:
            places.give_up_hold(change.table, invitation.guest, may_return=False)
            change.publish(Cause.SEATING)
    nudge_users(list(invitations.values_list("guest", flat=True)))
    invitations.delete()
