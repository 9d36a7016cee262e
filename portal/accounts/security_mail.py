"""Telling an account's owner that a way into it has changed, in case someone else did it."""

from enum import StrEnum

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.urls import reverse

from portal.accounts.models import User
from portal.site.address import absolute_url


class Occasion(StrEnum):
    """Each has the name that django-allauth gives the occasion."""

    EMAIL_CHANGED = "Your address was changed"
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
    if address is None or (settings.HAS_MAIL_SERVER and not address.verified):
        return
    context = {"name": address.user.username, "tiding": occasion}
    if occasion is not Occasion.EMAIL_CHANGED:
        context["way_back"] = absolute_url(reverse("account_reset_password"))
    get_adapter().send_mail("account/email/tiding", address.email, context)
