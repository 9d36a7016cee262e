"""Closing every way in to someone who has just been suspended or banned."""

from portal.accounts import logins
from portal.accounts.models import User
from portal.lobby.withdrawing import withdraw_from_lobby
from portal.moderation.tables.barring import hand_over_seats
from portal.notices import outbox
from portal.notices.models import Slip


def shut_out(moderator: User, person: User) -> None:
    """In the transaction that bars them, which has locked their tables."""
    logins.end_all(person)
    if person.is_banned:
        person.api_tokens.all().delete()
    withdraw_from_lobby(person)
    hand_over_seats(moderator, person)

    # After the tables, since leaving them writes notices.
    outbox.cancel_all_to(person)
    Slip.objects.filter(user=person).delete()
