"""Proposing a remedy to the other players."""

from portal.accounts.models import User
from portal.clocks.models import Proposal
from portal.clocks.motions import HELD
from portal.clocks.open_proposal import in_plain_words, standing_proposal
from portal.clocks.own_seats import present_seat
from portal.clocks.proposals import propose
from portal.lobby.substitutes import check_invitable
from portal.moderation import audit
from portal.moderation.models import Action
from portal.moderation.tables.remedies import Remedy, Replace, Retry, Rewind
from portal.moderation.tables.repairs import previewed_cut
from portal.play.changes import changing
from portal.play.models import Pause
from portal.play.sights import Sitting
from portal.play.tokens import check_present
from portal.site.limits import Limit
from portal.site.refusals import BadInput, Refusal


def objection(sitting: Sitting, remedy: Remedy | None = None) -> str:
    """Why the reader's proposal, or any of theirs, would be refused. For a page to say before they type."""
    assert sitting.seat is not None
    try:
        check_present(sitting.seat)
    except Refusal as refusal:
        return str(refusal)
    if sitting.table.pause == Pause.MODERATOR:
        return HELD
    if standing := standing_proposal(sitting.table):
        return f"First settle the proposal {in_plain_words(standing, sitting.seats)}."
    return remedy.objection(sitting.table) if remedy else ""


def propose_rewind(table_id: int, user: User, version: int, stamp: str, reason: str) -> None:
    with changing(table_id) as change:
        present_seat(change, user)
        cut = previewed_cut(change.table, version, stamp)
        _propose(table_id, user, Rewind(_reason_of(user, reason), version, stamp, cut.kept, cut.extent))


def propose_retry(table_id: int, user: User, reason: str) -> None:
    with changing(table_id) as change:
        _propose(table_id, user, Retry(_reason_of(user, reason), change.table.faults.count()))


def propose_replacement(table_id: int, user: User, player_id: int, guest: User | None, reason: str) -> None:
    with changing(table_id) as change:
        own = present_seat(change, user)
        seat = next((each for each in change.seats if each.user_id == player_id and each is not own), None)
        if seat is None:
            raise BadInput("Choose another player at this table.")
        if guest:
            check_invitable(change, user, seat, guest)
        guest_id = guest.pk if guest else None
        _propose(table_id, user, Replace(_reason_of(user, reason), seat.index, player_id, guest_id))


def _propose(table_id: int, user: User, remedy: Remedy) -> None:
    """A player who is alone with bots needs nobody's consent, so the limit on proposals does not hold."""
    Limit.REMEDIES.spend(user.pk)
    propose(table_id, user, remedy)
    # Others have been sent the reason, so a moderator must be able to read it even if they refuse.
    if waiting := Proposal.objects.filter(table=table_id, agreed=[user.pk]).first():
        audit.record(user, Action.PROPOSE, remedy.reason, f"To {waiting.motion}.", table=waiting.table)


def _reason_of(user: User, typed: str) -> str:
    return "None, since its proposer cannot write here." if user.is_muted else audit.tidy_reason(typed)
