"""A moderator's say over who sits at a table."""

from games.kit import Event, who
from portal.accounts.models import User
from portal.clocks import proposals
from portal.clocks.absence import hand_to_bot, return_to_seat, take_over
from portal.lobby.eligibility import cannot_invite, is_kept_out
from portal.lobby.substitutes import check_knows_no_hand
from portal.moderation.models import Action
from portal.moderation.tables.rulings import require_in_play, ruling
from portal.play.changes import Cause, Change
from portal.play.models import Absence, Seat
from portal.play.timekeeping import refill
from portal.site.refusals import BadInput, NotAllowed, Refusal
from portal.sockets.nudges import nudge_users


def replace(moderator: User, table_id: int, player_id: int, substitute: User | None, reason: str) -> None:
    """Without a substitute, a bot keeps the seat. Either way its player cannot take it back."""
    with ruling(moderator, table_id, Action.REPLACE, reason) as act:
        change = act.change
        seat = _seat_of(change, player_id)
        act.person, act.detail = seat.user, "With a person." if substitute else "With a bot."
        if substitute:
            _check_substitute(change, moderator, seat, substitute)
            _seat(change, seat, substitute)
        elif seat.absence == Absence.REMOVED:
            raise Refusal(f"{seat.name} has been replaced with a bot already.")
        else:
            _withdraw_invitations(change, player_id)
            hand_to_bot(change, seat, Absence.REMOVED, f"A moderator replaced {who(seat.index)} with a bot.")


def give_back(moderator: User, table_id: int, player_id: int, reason: str) -> None:
    with ruling(moderator, table_id, Action.GIVE_BACK, reason) as act:
        change = act.change
        seat = _seat_of(change, player_id)
        if not can_have_it_back(seat):
            raise Refusal(f"The seat cannot be given back to {seat.name}.")
        act.person, seat.misses = seat.user, 0
        refill(change, seat)
        return_to_seat(change, seat)


def can_have_it_back(seat: Seat) -> bool:
    user = seat.user
    return seat.absence == Absence.REMOVED and user is not None and user.is_active and not user.is_barred


def _withdraw_invitations(change: Change, inviter_id: int) -> None:
    """Whoever is removed does not choose who follows them."""
    sent = change.table.invitations.standing().filter(inviter=inviter_id)
    nudge_users(list(sent.values_list("guest", flat=True)))
    sent.delete()


def _seat_of(change: Change, player_id: int) -> Seat:
    require_in_play(change)
    seat = next((each for each in change.seats if each.user_id == player_id), None)
    if seat is None:
        raise Refusal("That player has no seat at this table any more.")
    return seat


def _check_substitute(change: Change, moderator: User, seat: Seat, substitute: User) -> None:
    if substitute == moderator:
        raise NotAllowed("You cannot give a seat to yourself.")
    if change.table.practice:
        raise BadInput("A practice game takes no substitute.")
    check_knows_no_hand(change, seat, substitute)
    substitute = substitute.read_locked()
    if not substitute.is_active or substitute.is_barred or is_kept_out(change.table, substitute):
        raise cannot_invite(substitute)


def _seat(change: Change, seat: Seat, substitute: User) -> None:
    """Two versions, since a line of the log names whoever had the seat at its version."""
    given, change.ruling = change.ruling, None
    text = f"A moderator replaced {who(seat.index)}."
    change.publish(
        Cause.RULING, [Event("handover", text, {"seat": seat.index, "absence": Absence.REMOVED.value})]
    )
    change.ruling, seat.absence = given, Absence.REMOVED
    change.table.invitations.filter(guest=substitute).delete()
    take_over(change, seat, substitute)
    proposals.drop(change.table)
