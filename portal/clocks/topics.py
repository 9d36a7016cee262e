"""Notices about proposals, and about seats that change hands."""

from django.conf import settings
from django.urls import reverse

from games.kit.events import plain_text
from portal.clocks.open_proposal import (
    as_a_sentence,
    is_silent,
    remarks_for,
    silence_ends,
    standing_proposal,
    undecided,
)
from portal.notices.models import Notice
from portal.notices.topics import Wording, topic
from portal.play.changes import reason_given
from portal.play.models import IN_PLAY, Absence, Pause
from portal.play.sights import Sitting
from portal.site.durations import full_moment


@topic("proposal")
def proposed(notice: Notice, sitting: Sitting) -> Wording | None:
    proposal = standing_proposal(sitting.table)
    if not (proposal and proposal.pk == notice.facts["proposal"]):
        return None
    if sitting.seat is None or sitting.seat not in undecided(proposal, sitting.seats):
        return None
    consequence = "It happens only if everyone agrees. Until then, nothing changes."
    if is_silent(proposal, sitting.seat):
        consequence = (
            f"It goes ahead without you unless you answer or move by {full_moment(silence_ends(proposal))}."
        )
    return Wording(
        as_a_sentence(proposal, sitting.seats),
        [*remarks_for(sitting.seat, proposal), consequence],
        button="Agree or refuse",
    )


@topic("refusal")
def turned_down(notice: Notice, sitting: Sitting) -> Wording | None:
    """Whoever asked for a pause must not leave believing that their clock stands."""
    if sitting.seat is None or sitting.table.status not in IN_PLAY:
        return None
    if sitting.table.log.filter(version__gt=notice.facts["version"], kind="proposed").exists():
        return None
    return Wording(f"The proposal {plain_text(notice.facts['words'], sitting.names)} has not been agreed.")


@topic("handover")
def handed_over(notice: Notice, sitting: Sitting) -> Wording | None:
    table, seat = sitting.table, sitting.seats[notice.facts["seat"]]
    if (
        sitting.seat is None
        or seat.absence not in (Absence.MISSED, Absence.RESIGNED)
        or table.status not in IN_PLAY
    ):
        return None
    if seat is not sitting.seat:
        if not sitting.seat.is_present:
            return None
        if seat.user and not seat.user.is_active:
            advice = "You can invite a substitute from the table's page."
            return Wording("A player has left the site, so a bot keeps their seat.", [advice])
        what = "has resigned" if seat.absence == Absence.RESIGNED else "has stopped moving"
        advice = "They can come back, or you can invite a substitute from the table's page."
        return Wording(f"{seat.name} {what}, so a bot keeps the seat.", [advice])

    paragraphs = ["You can come back until a substitute has taken over."]
    if table.pause == Pause.DESERTED and table.waits_until:
        until = full_moment(table.waits_until)
        paragraphs = [f"Nobody else is left, so the game has stopped. It is kept until {until}."]
    if settings.REPLY_ADDRESS:
        paragraphs.append("To come back by mail, reply with the word “back”.")
    return Wording("A bot keeps your seat while you are away.", paragraphs, button="Come back")


@topic("replaced")
def replaced(notice: Notice, sitting: Sitting) -> Wording | None:
    if sitting.seat:
        return None
    if reason := notice.facts.get("reason"):
        headline, why = "A moderator has given your seat to a substitute.", [reason_given(reason)]
    else:
        headline, why = "A substitute has taken over your seat.", []
    return Wording(headline, why, button="My games", path=reverse("home"))
