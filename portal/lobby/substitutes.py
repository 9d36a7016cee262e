"""Inviting someone to take over a seat that a bot keeps for its absent owner."""

from portal.accounts.locks import lock_accounts
from portal.accounts.models import User
from portal.accounts.restraints import check_not_barred
from portal.clocks.absence import take_over
from portal.clocks.own_seats import own_seat
from portal.lobby.eligibility import check_guest
from portal.lobby.models import Via
from portal.lobby.places import require_welcome
from portal.lobby.topics import invited
from portal.notices import outbox
from portal.play.changes import Change, changing
from portal.play.models import Absence, Pause, Seat, Table, seat_of
from portal.site.limits import Limit
from portal.site.refusals import BadInput, NotAllowed
from portal.sockets.nudges import nudge_users


def invite_substitute(table_id: int, inviter: User, seat_index: int, guest: User) -> None:
    """Any player who is present may ask, and so may the seat's owner. The first guest to accept has it."""
    with changing(table_id) as change:
        own = own_seat(change, inviter)
        seat = next((each for each in change.seats if each.index == seat_index and each.absence), None)
        if seat is None or not (own.is_present or (own is seat and seat.absence != Absence.REMOVED)):
            raise NotAllowed("That seat needs no substitute.")
        lock_accounts(inviter, guest)
        check_not_barred(inviter)
        check_invitable(change, inviter, seat, guest)
        Limit.INVITATIONS.spend(inviter.pk)
        ask_substitute(change.table, inviter, seat, guest)


def check_knows_no_hand(change: Change, seat: Seat, guest: User) -> None:
    table = change.table
    if seat_of(guest, change.seats) or table.substitutions.filter(former=guest).exclude(seat=seat.index):
        raise BadInput(f"{guest.username} has played at this table, and so knows a hand already.")
    if table.glimpses.filter(user=guest).exists():
        raise BadInput(f"{guest.username} has seen this table’s secrets as a moderator.")


def check_invitable(change: Change, inviter: User, seat: Seat, guest: User) -> None:
    check_knows_no_hand(change, seat, guest)
    if change.table.substitutions.filter(former=guest, absence=Absence.REMOVED).exists():
        raise BadInput(f"A moderator replaced {guest.username}, so only a moderator can seat them again.")
    if earlier := change.table.invitations.filter(guest=guest, substitute_for__isnull=False).first():
        raise BadInput(f"{guest.username} has {'declined' if earlier.declined else 'been invited already'}.")
    check_guest(change.table, inviter, guest)


def ask_substitute(table: Table, inviter: User, seat: Seat, guest: User) -> None:
    terms = {"inviter": inviter, "substitute_for": seat, "via": Via.NAME, "greeting": "", "declined": False}
    table.invitations.update_or_create(guest=guest, defaults=terms)
    outbox.tell(guest, table, invited)
    nudge_users([guest.pk])


def substitute(change: Change, user: User) -> bool:
    """False for someone who is not invited to."""
    invitation = change.table.invitations.standing().filter(guest=user).first()
    if invitation is None or invitation.substitute_for is None:
        return False
    user = check_not_barred(user)
    require_welcome(change.table, user)
    seat = change.seats[invitation.substitute_for.index]
    check_knows_no_hand(change, seat, user)
    if user.can_moderate and change.table.pause == Pause.MODERATOR:
        raise NotAllowed("End the moderators’ pause first. Once you have a seat here, you cannot.")
    take_over(change, seat, user)
    return True


def withdraw_needless(change: Change) -> None:
    """A seat has its person again."""
    needless = change.table.invitations.filter(substitute_for__absence="")
    nudge_users(list(needless.values_list("guest", flat=True)))
    needless.delete()
