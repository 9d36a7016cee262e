"""Telling an account's owner that a way into it has changed, in case someone else did it."""

from enum import StrEnum

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.urls import reverse

from portal.accounts.models import User
from portal.site.address import absolute_url


class Occasion(StrEnum):
    """Those that django-allauth knows have the names that it gives them."""

    EMAIL_CHANGED = "Your address was changed"
    EMAIL_SET = "Your address was changed by an administrator"
    PASSWORD_CHANGED = "Your password was changed"
    PASSWORD_RESET = "Your password was reset"
    PASSWORD_SET = "Your password was set"
    TOTP_ACTIVATED = "Two-factor login was turned on"
    TOTP_DEACTIVATED = "Two-factor login was turned off"
    RECOVERY_CODES_GENERATED = "New recovery codes were made"


def tell(user: User, occasion: Occasion) -> None:
    tell_at(EmailAddress.objects.get_primary(user), occasion)


def tell_at(address: EmailAddress | None, occasion: Occasion) -> None:
    """Real mail goes only to a confirmed address, since any other may be a stranger's."""
    if address and (address.verified or not settings.HAS_MAIL_SERVER):
        _send(address.user, address.email, occasion)


def tell_of_address_set(before: User) -> None:
    """Confirmed or not, since whoever sets an account's address can reset its password."""
    if before.email:
        _send(before, before.email, Occasion.EMAIL_SET)


def _send(user: User, email: str, occasion: Occasion) -> None:
    context = {"name": user.username, "tiding": occasion}
    if occasion not in (Occasion.EMAIL_CHANGED, Occasion.EMAIL_SET):
        context["way_back"] = absolute_url(reverse("account_reset_password"))
    get_adapter().send_mail("account/email/tiding", email, context)
