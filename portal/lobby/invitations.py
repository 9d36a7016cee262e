"""Inviting people to an open table, by name or by its link."""

import unicodedata
from collections.abc import Sequence

from django.db.models import Q, QuerySet

from portal.accounts.models import User
from portal.lobby.models import LONGEST_GREETING, Invitation
from portal.lobby.seating import require_open
from portal.lobby.topics import invited
from portal.notices import outbox
from portal.play.changes import Cause, changing
from portal.play.models import Table
from portal.site.limits import Limit
from portal.site.refusals import BadInput, NotAllowed
from portal.site.typed import tidy, visible
from portal.sockets.nudges import nudge_users

MOST_NAMES = 10


def tables_open_to(user: User | None) -> QuerySet[Table]:
    """Those the user can watch, and those they are invited to. An invitation shows seats, never a game."""
    if user is None:
        return Table.objects.visible_to(None)
    asked = Invitation.objects.filter(guest=user).values("table")
    return Table.objects.filter(Q(pk__in=Table.objects.visible_to(user)) | Q(pk__in=asked))


def people_named(text: str) -> list[User]:
    plain = unicodedata.normalize("NFKC", visible(tidy(text, 500, "A list of names")))
    names = plain.replace(",", " ").replace(";", " ").split()
    if len(names) > MOST_NAMES:
        raise BadInput(f"Invite at most {MOST_NAMES} people at a time.")
    people = []
    for name in names:
        person = User.objects.filter(username__iexact=name.removeprefix("@"), is_active=True).first()
        if person is None:
            raise BadInput(f"Nobody here is called “{name[:40]}”. A newcomer can join by the table's link.")
        people.append(person)
    return people


def invite(table_id: int, inviter: User, guests: Sequence[User], greeting: str = "") -> None:
    """Nobody is asked twice to one table, even after declining."""
    greeting = tidy(greeting, LONGEST_GREETING, "A greeting")
    with changing(table_id) as change:
        table, seated = change.table, {seat.user_id for seat in change.seats}
        if inviter.pk not in seated:
            raise NotAllowed("Only a player at this table can invite others.")
        require_open(table)
        for guest in guests:
            if guest.pk not in seated and table.invitations.filter(guest=guest, declined=True).exists():
                raise BadInput(f"{guest.username} has declined, and can still join by the table's link.")
            if guest.pk in seated or table.invitations.filter(guest=guest).exists():
                continue
            Limit.INVITATIONS.spend(inviter.pk)
            table.invitations.create(guest=guest, inviter=inviter, greeting=greeting)
            outbox.tell(guest, table, invited)
        change.publish(Cause.SEATING)


def follow_link(table: Table, user: User) -> None:
    """Whoever holds a table's link is invited to it."""
    if table.host and not table.seats.filter(user=user).exists():
        Invitation.objects.get_or_create(table=table, guest=user, defaults={"inviter": table.host})


def decline(table_id: int, user: User) -> None:
    with changing(table_id) as change:
        declined = change.table.invitations.filter(guest=user, declined=False).update(declined=True)
        nudge_users([user.pk])
        if declined and not change.table.started:
            change.publish(Cause.SEATING)
