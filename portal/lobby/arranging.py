"""What a host or an organiser does with a table's seats. Nobody else is seated without accepting."""

from collections.abc import Iterable, Sequence

from games.kit.game import STANDARD_BOT
from portal.accounts.locks import lock_accounts
from portal.accounts.models import User
from portal.lobby import places
from portal.lobby.eligibility import cannot_invite, check_guest
from portal.lobby.invitations import ask, check_greeting
from portal.lobby.levels import check_level
from portal.lobby.models import Via
from portal.lobby.names import Occupant, Unnamed
from portal.lobby.terms import KEPT_OPEN, Terms, checked_options, empty_table
from portal.people.ties import kept_from
from portal.play.changes import Change, changing, locked, writing
from portal.play.models import Table, seat_of
from portal.site.limits import Limit
from portal.site.refusals import BadInput, NotAllowed
from portal.sockets.nudges import nudge_users

_NEEDS_A_PERSON = "A table needs at least one person."


def check_seating(organiser: User, terms: Terms, seating: Sequence[Occupant]) -> None:
    """It spends no limit, so that a long list can be put right at no cost."""
    checked_options(terms)
    if all(each is Unnamed.BOT for each in seating):
        raise BadInput(_NEEDS_A_PERSON)
    people = [each for each in seating if isinstance(each, User)]
    for place, person in enumerate(people):
        if person in people[:place]:
            raise BadInput(f"{person.username} is named twice.")
        company = [organiser.pk, *(each.pk for each in people[:place])]
        if person.is_barred or kept_from(person).filter(pk__in=company).exists():
            raise cannot_invite(person)


def lock_people(host: User, occupants: Iterable[Occupant]) -> None:
    lock_accounts(host, *(each for each in occupants if isinstance(each, User)))


def open_organised(organiser: User, terms: Terms, seating: Sequence[Occupant], greeting: str = "") -> Table:
    """`seating` has an entry for each of the terms' players."""
    with writing():
        lock_people(organiser, seating)
        check_greeting(organiser, greeting)
        change = locked(empty_table(organiser, terms, organised=True).pk)
        for index, occupant in enumerate(seating):
            _give(change, organiser, index, occupant, terms.bot_level, greeting)
        places.publish(change)
    return change.table


def reseat(table_id: int, host: User, index: int, occupant: Occupant, level: str = STANDARD_BOT) -> None:
    """Gives away any seat that no person has taken."""
    with changing(table_id) as change:
        table = change.table
        _require_host(table, host)
        if index not in range(table.players):
            raise BadInput(f"This table has seats 1 to {table.players}.")
        if seat := next((each for each in change.seats if each.index == index), None):
            if seat.user:
                raise BadInput(f"{seat.name} has taken seat {index + 1}.")
            places.unseat(change, seat)
        if hold := table.holds.filter(index=index).first():
            if hold.guest == occupant:
                return
            table.invitations.filter(guest=hold.guest_id, declined=False).delete()
            nudge_users([hold.guest_id])
            hold.delete()
        lock_people(host, [occupant])
        _give(change, host, index, occupant, level)
        places.publish(change)


def add_bot(table_id: int, user: User, level: str = STANDARD_BOT) -> None:
    with changing(table_id) as change:
        _require_host(change.table, user)
        _give(change, user, places.free_seat(change), Unnamed.BOT, level)
        places.publish(change)


def remove_bot(table_id: int, user: User) -> None:
    with changing(table_id) as change:
        _require_host(change.table, user)
        if bots := [seat for seat in change.seats if seat.bot]:
            places.unseat(change, bots[-1])
            places.publish(change)


def cancel(table_id: int, user: User) -> None:
    with changing(table_id) as change:
        _require_host(change.table, user)
        places.call_off(change, user)


def _give(change: Change, host: User, index: int, occupant: Occupant, level: str, greeting: str = "") -> None:
    table = change.table
    if occupant is Unnamed.BOT:
        if sum(bool(seat.bot) for seat in change.seats) == table.players - 1:
            raise BadInput(_NEEDS_A_PERSON)
        check_level(table.game, level)
        places.sit(change, index, None, level)
    elif isinstance(occupant, User):
        if seat_of(occupant, change.seats) or table.holds.filter(guest=occupant).exists():
            raise BadInput(f"{occupant.username} has another seat at this table.")
        check_guest(table, host, occupant)
        if occupant == host:
            places.sit(change, index, host)
            return
        Limit.HELD_SEATS.spend(host.pk)
        declined = table.invitations.filter(guest=occupant, declined=True).exists()
        table.holds.create(index=index, guest=occupant, declined=declined)
        table.waits_until = change.now + KEPT_OPEN
        ask(table, host, occupant, Via.SEAT, greeting)


def _require_host(table: Table, user: User) -> None:
    if table.host_id != user.pk:
        raise NotAllowed(f"Only the {'organiser' if table.organised else 'host'} can do that.")
    places.require_open(table)
