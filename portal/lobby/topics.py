"""The notices of an invitation, and of a seat that an organiser must fill again."""

from django.urls import reverse

from portal.lobby.eligibility import is_kept_out
from portal.lobby.models import Via
from portal.lobby.table_cards import terms_of
from portal.notices.models import Notice
from portal.notices.topics import Wording, topic
from portal.play.models import Status
from portal.play.sights import Sitting


@topic("invitation")
def invited(notice: Notice, sitting: Sitting) -> Wording | None:
    table = sitting.table
    invitation = table.invitations.standing().filter(guest=notice.user).first()
    if invitation is None or sitting.seat or is_kept_out(table, invitation.guest):
        return None
    seat = invitation.substitute_for
    game = f"a rematch of {table.game.title}" if invitation.via == Via.REMATCH else table.game.title
    to = f"take over the seat of {seat.name} at {game}" if seat else game
    held = ["A seat is held for you."] if table.holds.filter(guest=notice.user).exists() else []
    greeting = [f"They write: “{' '.join(invitation.greeting.split())}”"] if invitation.greeting else []
    return Wording(
        f"{invitation.inviter.username} invites you to {to}.",
        [*greeting, f"{table.stage} · {terms_of(table)}" if seat else terms_of(table), *held],
        button="Join or decline",
        path=reverse("home") if seat else reverse("room", args=[table.pk]),
        subject=f"{invitation.inviter.username} invites you to {game}",
    )


@topic("seat_given_up")
def seat_given_up(notice: Notice, sitting: Sitting) -> Wording | None:
    table = sitting.table
    if table.status != Status.OPEN or not any(hold.is_stuck for hold in table.holds.all()):
        return None
    return Wording(
        f"A seat at your table of {table.game.title} needs another player.",
        ["Nobody can take it until you give it to somebody else, to anyone or to a bot."],
        button="Change the seating",
        path=reverse("room", args=[table.pk]),
    )
