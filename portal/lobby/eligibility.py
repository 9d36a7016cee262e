"""Who may sit down: nobody beside a person they are kept from, and no stranger who misses a requirement."""

from collections.abc import Iterable

from django.db.models import Q

from portal.accounts.models import User
from portal.history.punctuality import punctuality_of
from portal.history.ratings import points_of
from portal.lobby.models import Hold, Via
from portal.people.ties import kept_from
from portal.play.models import Seat, Table
from portal.site.refusals import BadInput, NotAllowed


class RequirementNotMet(NotAllowed):
    code = "requirement_not_met"


def involving(people: Iterable[User], past_seats: bool = True) -> Q:
    """The tables that one of these people sits at, has a seat held at, or organises.

    A caller that wants only unfinished tables saves reading all their `past_seats`.
    """
    seats = Seat.objects.all() if past_seats else Seat.objects.unfinished()
    seated = Q(pk__in=seats.filter(user__in=people).values("table"))
    expected = Q(pk__in=Hold.objects.filter(guest__in=people).values("table"))
    return seated | expected | Q(organised=True, host__in=people)


def is_kept_out(table: Table, user: User) -> bool:
    """A refusal on this ground gives no reason, since nobody may learn that they are blocked."""
    apart = list(kept_from(user).only("pk"))
    return bool(apart) and Table.objects.filter(involving(apart), pk=table.pk).exists()


def may_ask(table: Table, inviter: User, guest: User) -> bool:
    """The caller has locked both accounts."""
    guest = guest.read_locked()
    if not guest.is_active or guest.is_barred:
        return False
    return not (is_kept_out(table, guest) or kept_from(inviter).contains(guest))


def check_guest(table: Table, inviter: User, guest: User) -> None:
    if not may_ask(table, inviter, guest):
        raise cannot_invite(guest)


def cannot_invite(guest: User) -> BadInput:
    return BadInput(f"{guest.username} cannot be invited to this table.")


def check_requirements(table: Table, user: User) -> None:
    if table.host_id == user.pk or table.invitations.filter(guest=user).exclude(via=Via.LINK).exists():
        return
    if table.least_on_time and not (record := punctuality_of(user)).meets(table.least_on_time):
        raise RequirementNotMet(
            f"This table asks for {table.least_on_time}% of turns on time, and you have {record.percent}%."
        )
    if wanted := rating_range(table):
        points, lowest, highest = points_of(user, table.slug), table.lowest_rating, table.highest_rating
        if (lowest is not None and points < lowest) or (highest is not None and points > highest):
            raise RequirementNotMet(
                f"This table asks for a rating of {wanted}, and yours at {table.game.title} is {points}."
            )


def rating_range(table: Table) -> str:
    lowest, highest = table.lowest_rating, table.highest_rating
    if lowest is None:
        return "" if highest is None else f"{highest} or less"
    return f"{lowest} or more" if highest is None else f"{lowest} to {highest}"
