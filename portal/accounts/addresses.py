"""Which account an e-mail address belongs to."""

from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.db import transaction

from portal.accounts.models import User


def drop_claims(email: str) -> None:
    """Anyone can ask to move to any address. Until they confirm it, that must not keep its owner out."""
    EmailAddress.objects.filter(email=email, verified=False, primary=False).delete()


def check_unused(email: str) -> None:
    """Raises ValidationError."""
    drop_claims(email)
    if EmailAddress.objects.filter(email=email).exists():
        raise ValidationError(f"Another account has the address {email}.")


@transaction.atomic
def replace_unconfirmed(user: User, email: str) -> EmailAddress:
    """For a site that sends no mail, where a link to confirm it would never come."""
    user.email = email
    user.save(update_fields=["email"])
    EmailAddress.objects.filter(user=user).delete()
    return EmailAddress.objects.create(user=user, email=email, primary=True)
