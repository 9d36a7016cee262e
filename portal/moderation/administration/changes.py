"""What an administrator does to an account."""

from django.core.exceptions import PermissionDenied, ValidationError

from portal.accounts import addresses, logins, naming, two_factor
from portal.accounts.locks import lock_with_tables
from portal.accounts.models import User
from portal.accounts.security_mail import tell_of_address_set
from portal.lobby.withdrawing import withdraw_from_lobby
from portal.moderation.people import letters
from portal.moderation.people.authority import lock_both
from portal.moderation.tables.barring import announce_new_name, declare_interest, hand_over_seats

POWERS = ("is_active", "is_superuser")


def save_changes(administrator: User, user: User, changed: set[str]) -> str:
    """Gives what was done, without a name or an address."""
    lock_with_tables(user, beside=[administrator])
    administrator, stored = lock_both(administrator, user)
    is_allowed = administrator.is_superuser and administrator.is_active
    if not is_allowed or stored.is_deleted or (user.is_superuser and stored.is_barred):
        raise PermissionDenied
    user.save(update_fields=changed & set(POWERS))
    deeds = []
    if "username" in changed:
        naming.give_name(user, user.username)
        announce_new_name(administrator, user)
        deeds.append("Changed the name.")
    if "email" in changed:
        addresses.set_address(user, user.email, confirmed=True)
        tell_of_address_set(stored)
        declare_interest(administrator, user, "has changed the e-mail address of")
        deeds.append("Set the address.")
    if "is_active" in changed:
        logins.end_all(user)
        if not user.is_active:
            withdraw_from_lobby(user)
            hand_over_seats(administrator, user)
        deeds.append("Opened the account again." if user.is_active else "Closed the account.")
    if "is_superuser" in changed:
        deeds.append("Gave administrator’s rights." if user.is_superuser else "Took administrator’s rights.")
    # Last, since a new address is confirmed only by now.
    if "username" in changed and user != administrator:
        letters.tell_renamed(user, stored.username)
    return " ".join(deeds)


def confirm_address(user: User) -> None:
    if not user.email:
        raise ValidationError("There is no address to confirm.")
    addresses.set_address(user, user.email.lower(), confirmed=True)


def turn_off_two_factor(user: User) -> None:
    if not two_factor.turn_off(user):
        raise ValidationError("Two-factor login was not on.")
