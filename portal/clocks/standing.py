"""A table's proposal, while it stands."""

from django.utils import timezone

from games.kit.notation import counted
from portal.clocks.models import Motion, Proposal
from portal.play.models import IN_PLAY, Pause, Seat, Status, Table


def standing_proposal(table: Table) -> Proposal | None:
    if table.status not in IN_PLAY:
        return None
    proposal = Proposal.objects.filter(table=table, lapses_at__gt=timezone.now()).first()
    return proposal if proposal and is_in_order(Motion(proposal.motion), table) else None


def is_in_order(motion: Motion, table: Table) -> bool:
    if motion is Motion.PAUSE:
        return table.status == Status.RUNNING
    return table.pause == Pause.AGREED if motion is Motion.RESUME else table.status in IN_PLAY


def undecided(proposal: Proposal, seats: list[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat.is_present and seat.user_id not in proposal.agreed]


def as_a_sentence(proposal: Proposal, seats: list[Seat]) -> str:
    proposer = next((seat.name for seat in seats if seat.user_id == proposal.agreed[0]), "A former player")
    return f"{proposer} proposes {in_words(proposal)}."


def in_words(proposal: Proposal) -> str:
    if proposal.motion == Motion.PAUSE:
        return f"to pause the game for {counted(proposal.days, 'day')}"
    return "to end the pause" if proposal.motion == Motion.RESUME else "to abandon the game without a score"
