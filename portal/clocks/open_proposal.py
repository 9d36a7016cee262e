"""A table's proposal, while it stands."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.dispatch import receiver

from games.kit.events import plain_text
from portal.accounts.models import User
from portal.clocks.models import Proposal
from portal.clocks.motions import Motion, motion_of
from portal.people.ties import blocked_by
from portal.play.changes import Change, reason_given, table_changed
from portal.play.models import IN_PLAY, UNATTENDED, Pause, Seat, Source, Table
from portal.play.outages import has_passed
from portal.site.statements import Blank, Statement

_LEAST_SILENCE = timedelta(days=3)
_OPEN_AFTER_SILENCE = timedelta(days=4)

_proposals_at = Statement(lambda: Proposal.objects.filter(table=Blank("table")))


def standing_proposal(table: Table) -> Proposal | None:
    if table.status not in IN_PLAY:
        return None
    proposal = _proposals_at.first(table=table.pk)
    if proposal is None or has_passed(proposal.lapses_at) or motion_of(proposal).objection(table):
        return None
    proposal.table = table
    return proposal


@receiver(table_changed)
def drop_what_has_fallen(change: Change, **_: object) -> None:
    """For good, or an undo, a return or the end of a pause would revive it with its votes and its silence."""
    table = change.table
    proposal = _proposals_at.first(table=table.pk) if table.status in IN_PLAY else None
    if proposal and motion_of(proposal).objection(table):
        proposal.delete()


def silence_at(table: Table) -> timedelta:
    """Never less than the time for a move, in which nobody need look at the table."""
    return max(_LEAST_SILENCE, timedelta(seconds=table.move_seconds or 0))


def open_for(proposed: Motion, table: Table) -> timedelta:
    return _OPEN_AFTER_SILENCE + (_LEAST_SILENCE if proposed.concerns() is None else silence_at(table))


def silence_ends(proposal: Proposal) -> datetime:
    """Counted back from the lapse, which an outage puts off."""
    return proposal.lapses_at - _OPEN_AFTER_SILENCE


def past_their_silence(now: datetime) -> QuerySet[Proposal]:
    return Proposal.objects.filter(awaits_silence=True, lapses_at__lte=now + _OPEN_AFTER_SILENCE)


def undecided(proposal: Proposal, seats: list[Seat]) -> list[Seat]:
    asked = (seat for seat in seats if seat.is_present and seat.user_id not in proposal.agreed)
    is_late = has_passed(silence_ends(proposal))
    return [seat for seat in asked if not (is_late and is_silent(proposal, seat))]


def asking(user: User) -> list[Proposal]:
    """Those that wait for this person's answer."""
    proposals = _at_tables_of(user=user.pk)
    return [each for each in proposals if user.pk not in each.agreed and not has_passed(each.lapses_at)]


@Statement
def _at_tables_of() -> QuerySet[Proposal]:
    seats = Seat.objects.unfinished().filter(user=Blank("user"), bot="")
    return Proposal.objects.filter(table__in=seats.values("table")).order_by("lapses_at")


def is_silent(proposal: Proposal, seat: Seat) -> bool:
    """The proposal is about them, they hold the game up, and they have neither moved since nor been away."""
    user, ends = seat.user, silence_ends(proposal)
    if user is None or motion_of(proposal).concerns() != seat.index:
        return False
    began = ends - silence_at(proposal.table)
    # Even a move that has been taken back shows that they are there.
    moves = proposal.table.moves.filter(seat=seat.index, version__gt=proposal.version)
    sources = set(moves.values_list("source", flat=True))
    # Otherwise a staller could throw out whoever is waiting for them.
    is_awaited = Source.CARETAKER in sources or (seat.owed_since and seat.owed_since <= began)
    if not (is_awaited or (proposal.table.pause == Pause.FAULT and not seat.muted)):
        return False
    was_away = user.away_from and user.away_until and user.away_from < ends and began < user.away_until
    return not was_away and sources.issubset(UNATTENDED)


def remarks_for(reader: Seat, proposal: Proposal) -> list[str]:
    proposed = motion_of(proposal)
    is_blocked = reader.user is not None and blocked_by(reader.user).filter(pk=proposal.agreed[0]).exists()
    words = "" if is_blocked else proposed.own_words()
    return [*([reason_given(words)] if words else []), *proposed.remarks(proposal.table)]


def as_a_sentence(proposal: Proposal, seats: list[Seat]) -> str:
    proposer = next((seat.name for seat in seats if seat.user_id == proposal.agreed[0]), "A former player")
    return f"{proposer} proposes {in_plain_words(proposal, seats)}."


def in_plain_words(proposal: Proposal, seats: list[Seat]) -> str:
    return plain_text(motion_of(proposal).in_words(), [seat.name for seat in seats])
