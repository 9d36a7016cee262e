"""The seats of an open table, for a caller that has its lock. Each is taken, held or free."""

from games.kit.game import STANDARD_BOT
from portal.accounts.models import User
from portal.accounts.restraints import check_not_barred
from portal.lobby.eligibility import is_kept_out
from portal.lobby.models import Via
from portal.lobby.terms import KEPT_OPEN
from portal.lobby.topics import seat_given_up
from portal.notices import outbox
from portal.play.abandoning import abandon
from portal.play.allowance import check_may_sit
from portal.play.changes import Cause, Change
from portal.play.logbook import why_abandoned
from portal.play.models import Seat, Status, Table, seat_of
from portal.play.moves import start
from portal.site.refusals import Refusal
from portal.sockets.nudges import nudge_users


class TableClosed(Refusal):
    code = "table_closed"


def require_open(table: Table) -> None:
    if table.status != Status.OPEN:
        raise TableClosed("The game has already started." if table.started else why_abandoned(table, []))


def require_welcome(table: Table, user: User) -> None:
    if is_kept_out(table, user):
        raise TableClosed("You cannot join this table.")


def free_seat(change: Change) -> int:
    taken = {seat.index for seat in change.seats} | {hold.index for hold in change.table.holds.all()}
    free = set(range(change.table.players)) - taken
    if not free:
        raise TableClosed("Every empty seat at this table is held for somebody.")
    return min(free)


def seat_for(change: Change, user: User) -> int:
    """The one that the user would get by joining now."""
    require_open(change.table)
    hold = change.table.holds.filter(guest=user).first()
    index = hold.index if hold else free_seat(change)
    require_welcome(change.table, user)
    return index


def sit(change: Change, index: int, user: User | None, level: str = STANDARD_BOT) -> None:
    """Without a user, a bot of that level sits down."""
    if user:
        user = check_not_barred(user)
        check_may_sit(user)
    change.table.holds.filter(index=index).delete()
    seat = Seat.objects.create(table=change.table, index=index, user=user, bot="" if user else level)
    change.seats.append(seat)
    change.seats.sort(key=lambda each: each.index)
    if user:
        change.table.waits_until = change.now + KEPT_OPEN


def unseat(change: Change, seat: Seat) -> None:
    change.seats.remove(seat)
    seat.delete()


def stand_up(change: Change, user: User) -> None:
    """A host hands the table to the next person, and the last person cancels it, unless it is organised."""
    table, own = change.table, seat_of(user, change.seats)
    if own is None:
        return
    others = [seat.user for seat in change.seats if seat.user and seat is not own]
    if not (others or table.organised):
        call_off(change, user)
        return
    if table.is_organised_by(user):
        table.holds.create(index=own.index)
    elif table.organised and table.invitations.filter(guest=user, via=Via.SEAT).exists():
        table.holds.create(index=own.index, guest=user)
        give_up_hold(table, user, may_return=True)
    elif table.host_id == user.pk:
        table.host = others[0]
    table.invitations.filter(guest=user).update(declined=True)
    unseat(change, own)
    nudge_users([user.pk])
    publish(change)


def give_up_hold(table: Table, guest: User, may_return: bool) -> None:
    """An organiser's seat does not become free, or a stranger could take it and start the game."""
    hold = table.holds.filter(guest=guest)
    if not table.organised:
        hold.delete()
    elif table.host and hold.exists():
        hold.update(guest=guest if may_return else None, declined=may_return)
        outbox.tell(table.host, table, seat_given_up)


def call_off(change: Change, user: User) -> None:
    change.actor = seat_of(user, change.seats)
    abandon(change, "This table was cancelled.")


def publish(change: Change) -> None:
    """The game starts when the last seat is taken."""
    if len(change.seats) == change.table.players:
        start(change)
    else:
        change.publish(Cause.SEATING)
