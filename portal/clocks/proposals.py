"""What needs everyone's agreement: a pause, its early end, and abandoning the game. Bots have no vote."""

from datetime import timedelta

from games.kit import Event, who
from games.kit.notation import counted
from portal.accounts.models import User
from portal.clocks import topics
from portal.clocks.models import Motion, Proposal
from portal.clocks.players import present_seat
from portal.clocks.standing import in_words, is_in_order, standing_proposal, undecided
from portal.notices import outbox
from portal.play import pauses
from portal.play.abandoning import abandon
from portal.play.changes import Cause, Change, changing
from portal.play.models import Pause, Seat
from portal.site.limits import Limit
from portal.site.refusals import BadInput, Refusal

LONGEST_PAUSE = 30
_OPEN_FOR = timedelta(days=7)


class OutOfOrder(Refusal):
    code = "out_of_order"


def propose(table_id: int, user: User, motion: Motion, days: int = 0) -> None:
    """Proposing what is proposed already is agreeing to it."""
    if motion is Motion.PAUSE and not 1 <= days <= LONGEST_PAUSE:
        raise BadInput(f"A pause lasts from 1 to {LONGEST_PAUSE} days.")
    with changing(table_id) as change:
        table, seat = change.table, present_seat(change, user)
        if not is_in_order(motion, table):
            raise OutOfOrder("The game is paused." if motion is Motion.PAUSE else "There is no pause to end.")
        if standing := standing_proposal(table):
            if (standing.motion, standing.days) != (motion, days):
                raise OutOfOrder(f"First settle the proposal {in_words(standing)}.")
            _agree(change, seat, standing)
            return

        Proposal.objects.filter(table=table).delete()
        lapses_at = change.now + _OPEN_FOR
        proposal = Proposal(table=table, motion=motion, days=days, agreed=[user.pk], lapses_at=lapses_at)
        change.actor = seat
        if not (others := undecided(proposal, change.seats)):
            _carry(change, proposal)
            return
        Limit.PROPOSALS.spend(user.pk)
        proposal.save()
        change.publish(
            Cause.PROPOSAL, [Event("proposed", f"{who(seat.index)} proposed {in_words(proposal)}.")]
        )
        outbox.tell_seats(others, table, topics.proposed, proposal=proposal.pk)


def answer(table_id: int, user: User, proposal_id: int, agrees: bool) -> None:
    """One refusal settles it, and so does anyone's change of mind."""
    with changing(table_id) as change:
        seat, proposal = present_seat(change, user), standing_proposal(change.table)
        if proposal is None or proposal.pk != proposal_id:
            raise OutOfOrder("That proposal has been settled already.")
        if agrees:
            _agree(change, seat, proposal)
            return
        verb = "withdrew" if proposal.agreed[0] == user.pk else "turned down"
        text = f"{who(seat.index)} {verb} the proposal {in_words(proposal)}."
        proposal.delete()
        change.publish(Cause.PROPOSAL, [Event("declined", text)])
        for_it = (each for each in change.seats if each is not seat and each.user_id in proposal.agreed)
        outbox.tell_seats(
            for_it, change.table, topics.turned_down, words=in_words(proposal), version=change.table.version
        )


def count_again(table_id: int) -> None:
    """After someone has left, all who remain may have agreed. If none remain, the proposal falls."""
    with changing(table_id) as change:
        proposal = standing_proposal(change.table)
        if not any(seat.is_present for seat in change.seats):
            Proposal.objects.filter(table=change.table).delete()
        elif proposal and not undecided(proposal, change.seats):
            _carry(change, proposal)


def _agree(change: Change, seat: Seat, proposal: Proposal) -> None:
    if seat.user_id in proposal.agreed:
        return
    change.actor = seat
    proposal.agreed.append(seat.user_id)
    if undecided(proposal, change.seats):
        proposal.save()
        change.publish(Cause.PROPOSAL, [Event("agreed", f"{who(seat.index)} agreed {in_words(proposal)}.")])
    else:
        _carry(change, proposal)


def _carry(change: Change, proposal: Proposal) -> None:
    Proposal.objects.filter(table=change.table).delete()
    present = [seat for seat in change.seats if seat.is_present]
    subject = f"{who(present[0].index)} chose" if len(present) == 1 else "The players agreed"
    if proposal.motion == Motion.PAUSE:
        pauses.pause(change, Pause.AGREED, change.now + timedelta(days=proposal.days))
        text = f"{subject} to pause for {counted(proposal.days, 'day')}."
        change.publish(Cause.PAUSE, [Event("paused", text)])
    elif proposal.motion == Motion.RESUME:
        pauses.resume(change)
        change.publish(Cause.RESUME, [Event("resumed", f"{subject} to end the pause.")])
    else:
        abandon(change, f"{subject} to end the game early.")
