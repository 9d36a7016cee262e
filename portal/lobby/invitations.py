"""Inviting people to an open table, by name or by its link."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet

from portal.accounts.locks import lock_accounts
from portal.accounts.models import User
from portal.accounts.restraints import Muted, check_may_speak, check_not_barred
from portal.lobby import places
from portal.lobby.eligibility import check_guest
from portal.lobby.models import LONGEST_GREETING, Invitation, Via
from portal.lobby.topics import invited
from portal.notices import outbox
from portal.play.changes import Cause, changing
from portal.play.models import Seat, Status, Table, seat_of
from portal.site.limits import Limit
from portal.site.refusals import BadInput, NotAllowed
from portal.site.user_text import tidy
from portal.sockets.nudges import nudge_users


def tables_open_to(user: User | None) -> QuerySet[Table]:
    """Those the user can watch, and those they are invited to. An invitation shows seats, never a game."""
    if user is None:
        return Table.objects.visible_to(None)
    asked = Invitation.objects.filter(guest=user).values("table")
    return Table.objects.filter(Q(pk__in=Table.objects.visible_to(user)) | Q(pk__in=asked))


def may_invite(table: Table, seats: list[Seat], user: User | None) -> bool:
    return table.is_organised_by(user) if table.organised else seat_of(user, seats) is not None


def invite(table_id: int, inviter: User, guests: Sequence[User], greeting: str = "") -> None:
    """Nobody is asked twice to one table, even after declining."""
    greeting = tidy(greeting, LONGEST_GREETING, "A greeting")
    with changing(table_id) as change:
        table = change.table
        if not may_invite(table, change.seats, inviter):
            who = "the organiser" if table.organised else "a player at this table"
            raise NotAllowed(f"Only {who} can invite others.")
        lock_accounts(inviter, *guests)
        check_greeting(inviter, greeting)
        places.require_open(table)
        places.free_seat(change)
        for guest in guests:
            if guest == inviter or seat_of(guest, change.seats):
                continue
            check_guest(table, inviter, guest)
            earlier = table.invitations.filter(guest=guest).first()
            if earlier and earlier.declined:
                raise BadInput(f"{guest.username} has declined, and can still join by the table's link.")
            if earlier is None or earlier.via == Via.LINK:
                Limit.INVITATIONS.spend(inviter.pk)
                ask(table, inviter, guest, Via.NAME, greeting)
        change.publish(Cause.SEATING)


def check_greeting(inviter: User, greeting: str) -> None:
    try:
        (check_may_speak if greeting else check_not_barred)(inviter)
    except Muted as refusal:
        raise Muted(f"{refusal} You can still invite people without a greeting.") from None


def ask(table: Table, inviter: User, guest: User, via: Via, greeting: str = "") -> None:
    """Someone who has declined stays so, and is not written to again."""
    terms = {"inviter": inviter, "via": via, "greeting": greeting}
    invitation, _ = table.invitations.update_or_create(guest=guest, defaults=terms)
    if not invitation.declined:
        outbox.tell(guest, table, invited)


def follow_link(table_id: int, user: User) -> None:
    """Whoever holds a table's link is invited to it, if it has a seat for them."""
    with changing(table_id) as change:
        table = change.table
        if table.host and table.host != user and not seat_of(user, change.seats):
            places.seat_for(change, user)
            table.invitations.get_or_create(guest=user, defaults={"inviter": table.host, "via": Via.LINK})


def decline(table_id: int, user: User) -> None:
    with changing(table_id) as change:
        table = change.table
        if seat_of(user, change.seats):
            raise NotAllowed("You have already taken your seat at this table.")
        nudge_users([user.pk])
        declined = table.invitations.filter(guest=user, declined=False).update(declined=True)
        if declined and table.status == Status.OPEN:
            places.give_up_hold(table, user, may_return=True)
            change.publish(Cause.SEATING)
