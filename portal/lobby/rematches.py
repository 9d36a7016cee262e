"""Playing again with the same people, on the same terms and in the same seats."""

from portal.accounts.locks import lock_accounts
from portal.accounts.models import User
from portal.lobby import places
from portal.lobby.eligibility import may_ask
from portal.lobby.invitations import ask
from portal.lobby.levels import level_or_standard
from portal.lobby.models import Rematch, Via
from portal.lobby.places import TableClosed
from portal.lobby.terms import Terms, empty_table
from portal.play.changes import Change, changing, locked
from portal.play.models import Status, Table, seat_of
from portal.site.limits import Limit
from portal.site.refusals import NotAllowed


def rematch(table_id: int, user: User) -> Table:
    """The first player to ask opens it, and the others join it. The old table's lock decides who is first."""
    with changing(table_id) as original:
        _check(original, user)
        if earlier := Rematch.objects.filter(original=original.table).first():
            change = locked(earlier.table_id)
            if change.table.started or change.table.status == Status.OPEN:
                return _follow(change, user)
        table = _open(original, user)
        Rematch.objects.update_or_create(original=original.table, defaults={"table": table})
        return table


def _check(original: Change, user: User) -> None:
    table = original.table
    if seat_of(user, original.seats) is None:
        raise NotAllowed("Only those who played can ask for a rematch.")
    if table.imported:
        raise NotAllowed("An imported game has no rematch.")
    if not (table.started and table.is_over):
        raise NotAllowed("Only a game that has been played and is over has a rematch.")


def _follow(change: Change, user: User) -> Table:
    table = change.table
    if seat_of(user, change.seats):
        return table
    if not table.started:
        places.sit(change, places.seat_for(change, user), user)
        places.publish(change)
    elif table.private:
        raise TableClosed("The rematch has started without you.")
    return table


def _open(original: Change, host: User) -> Table:
    lock_accounts(*(seat.user for seat in original.seats if seat.user))
    change = locked(empty_table(host, _terms_like(original.table)).pk)
    guests = {}
    for seat in original.seats:
        if seat.user is None or seat.user == host:
            places.sit(change, seat.index, seat.user, level_or_standard(change.table.game, seat.bot))
        else:
            guests[seat.index] = seat.user
    for index, guest in guests.items():
        if may_ask(change.table, host, guest):
            Limit.INVITATIONS.spend(host.pk)
            change.table.holds.create(index=index, guest=guest)
            ask(change.table, host, guest, Via.REMATCH)
    places.publish(change)
    return change.table


def _terms_like(table: Table) -> Terms:
    return Terms(
        game=table.slug,
        players=table.players,
        options=table.options,
        move_seconds=table.move_seconds,
        bank_seconds=table.bank_seconds,
        private=table.private,
        practice=table.practice,
        least_on_time=table.least_on_time,
        lowest_rating=table.lowest_rating,
        highest_rating=table.highest_rating,
    )
