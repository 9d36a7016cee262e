"""What a member may report. Whatever they cannot see is treated as missing."""

from dataclasses import dataclass

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Q

from portal.accounts.lookup import account_named
from portal.accounts.models import User
from portal.chat import talk
from portal.chat.models import Message
from portal.lobby.invitations import tables_open_to
from portal.play.models import Table
from portal.site.user_text import whole_number


@dataclass(frozen=True)
class Subject:
    person: User | None = None
    table: Table | None = None
    message: Message | None = None


def find(reporter: User, table: str = "", player: str = "", message: str = "") -> Subject:
    """From an address. Raises ObjectDoesNotExist unless the reporter can see all that it names."""
    if message:
        found = Message.objects.select_related("author", "table").get(pk=whole_number(message) or 0)
        subject = Subject(found.author, found.table, found)
    else:
        person = account_named(player) if player else None
        if player and not person:
            raise User.DoesNotExist
        subject = Subject(person, Table.objects.get(pk=whole_number(table) or 0) if table else None)
    if not can_see(reporter, subject):
        raise ObjectDoesNotExist
    return subject


def can_see(reporter: User, subject: Subject) -> bool:
    table = subject.table
    if table is None:
        return subject.person is not None
    if subject.message:
        seat = table.seats.filter(user=reporter).first()
        return seat is not None and talk.readable(seat).filter(hidden=False).contains(subject.message)
    is_known = subject.person in (None, reporter, *people_at(table, reporter))
    return is_known and tables_open_to(reporter).contains(table)


def people_at(table: Table, reporter: User) -> list[User]:
    """The others whom the reporter knows to have a part in it. A guest is not shown a game in play."""
    known = Q(pk__in=table.invitations.filter(guest=reporter).values("inviter"))
    if not table.started or Table.objects.visible_to(reporter).contains(table):
        known |= Q(pk__in=table.seats.values("user")) | Q(pk__in=table.substitutions.values("former"))
        if table.organised:
            known |= Q(pk=table.host_id)
    return list(User.objects.filter(known, is_active=True).exclude(pk=reporter.pk).order_by("username"))
