"""The notice of an invitation."""

from django.urls import reverse

from portal.lobby.cards import terms_of
from portal.notices.models import Notice
from portal.notices.topics import Wording, topic
from portal.play.sights import Sitting


@topic("invitation")
def invited(notice: Notice, sitting: Sitting) -> Wording | None:
    table = sitting.table
    invitation = table.invitations.standing().filter(guest=notice.user).first()
    if invitation is None or sitting.seat:
        return None
    seat = invitation.substitute_for
    to = f"take over the seat of {seat.name} at {table.game.title}" if seat else table.game.title
    greeting = [f"They write: “{' '.join(invitation.greeting.split())}”"] if invitation.greeting else []
    return Wording(
        f"{invitation.inviter.username} invites you to {to}.",
        [*greeting, f"{table.stage} · {terms_of(table)}" if seat else terms_of(table)],
        button="Join or decline",
        path=reverse("home") if seat else reverse("room", args=[table.pk]),
        subject=f"{invitation.inviter.username} invites you to {table.game.title}",
    )
