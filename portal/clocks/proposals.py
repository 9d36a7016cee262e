"""What needs everyone's agreement. Bots have no vote."""

import msgspec

from games.kit import Event, who
from portal.accounts.models import User
from portal.clocks import topics
from portal.clocks.models import Proposal
from portal.clocks.motions import LONGEST_PAUSE, Motion, TakeAPause, Vote, motion_of, name_of
from portal.clocks.open_proposal import (
    in_plain_words,
    open_for,
    past_their_silence,
    standing_proposal,
    undecided,
)
from portal.clocks.own_seats import present_seat
from portal.notices import outbox
from portal.play.changes import Cause, Change, changing, writing
from portal.play.models import Seat, Table
from portal.site.limits import Limit
from portal.site.refusals import BadInput, Refusal


class OutOfOrder(Refusal):
    code = "out_of_order"


def propose_pause(table_id: int, user: User, days: int) -> None:
    if not 1 <= days <= LONGEST_PAUSE:
        raise BadInput(f"A pause lasts from 1 to {LONGEST_PAUSE} days.")
    propose(table_id, user, TakeAPause(days))


def propose(table_id: int, user: User, proposed: Motion) -> None:
    """Proposing what is proposed already is agreeing to it."""
    with changing(table_id) as change:
        table, seat = change.table, present_seat(change, user)
        if objection := proposed.objection(table):
            raise OutOfOrder(objection)
        if standing := standing_proposal(table):
            if motion_of(standing) != proposed:
                raise OutOfOrder(f"First settle the proposal {in_plain_words(standing, change.seats)}.")
            _agree(change, seat, standing)
            return

        drop(table)
        proposal = Proposal(
            table=table,
            motion=name_of(proposed),
            terms=msgspec.to_builtins(proposed),
            version=table.version,
            agreed=[user.pk],
            lapses_at=change.now + open_for(proposed, table),
            awaits_silence=proposed.concerns() is not None,
        )
        change.actor = seat
        if not (others := undecided(proposal, change.seats)):
            _carry(change, proposal)
            return
        Limit.PROPOSALS.spend(user.pk)
        proposal.save()
        text = f"{who(seat.index)} proposed {proposed.in_words()}."
        change.publish(Cause.PROPOSAL, [Event("proposed", text)])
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
        words = motion_of(proposal).in_words()
        text = f"{who(seat.index)} {verb} the proposal {words}."
        proposal.delete()
        change.publish(Cause.PROPOSAL, [Event("declined", text)])
        for_it = (each for each in change.seats if each is not seat and each.user_id in proposal.agreed)
        outbox.tell_seats(for_it, change.table, topics.turned_down, words=words, version=change.table.version)


def count_again(table_id: int) -> None:
    """After someone has left, all who remain may have agreed. If none remain, the proposal falls."""
    with changing(table_id) as change:
        proposal = standing_proposal(change.table)
        if not any(seat.is_present for seat in change.seats):
            drop(change.table)
        elif proposal and not undecided(proposal, change.seats):
            _carry_or_drop(change, proposal)


def drop(table: Table) -> None:
    Proposal.objects.filter(table=table).delete()


def count_silence(table_id: int) -> None:
    with changing(table_id) as change:
        if not change.outage and past_their_silence(change.now).filter(table=table_id).update(
            awaits_silence=False
        ):
            count_again(table_id)


def _agree(change: Change, seat: Seat, proposal: Proposal) -> None:
    if seat.user_id in proposal.agreed:
        return
    change.actor = seat
    proposal.agreed.append(seat.user_id)
    if undecided(proposal, change.seats):
        proposal.save()
        text = f"{who(seat.index)} agreed {motion_of(proposal).in_words()}."
        change.publish(Cause.PROPOSAL, [Event("agreed", text)])
    else:
        _carry(change, proposal)


def _carry(change: Change, proposal: Proposal) -> None:
    drop(change.table)
    present = [seat for seat in change.seats if seat.is_present]
    subject = f"{who(present[0].index)} chose" if len(present) == 1 else "The players agreed"
    motion_of(proposal).carry(change, Vote(subject, proposal.agreed))


def _carry_or_drop(change: Change, proposal: Proposal) -> None:
    """Nobody is there to be told why it cannot be done, and whatever led to this count must stand."""
    try:
        with writing():
            _carry(change, proposal)
    except Refusal:
        drop(change.table)
