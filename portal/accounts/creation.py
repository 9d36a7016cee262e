"""Accounts that the operator vouches for, so that their address needs no confirming."""

from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction

from portal.accounts import addresses, naming
from portal.accounts.models import User


@transaction.atomic
def create_verified_user(name: str, email: str, password: str | None, moderator: bool = False) -> User:
    """Without a password, the owner sets one through "Forgot your password?". Raises ValidationError."""
    email = email.strip().lower()
    validate_email(email)
    if not email.isprintable():
        raise ValidationError(validate_email.message)
    naming.check_available(name)
    addresses.check_unused(email)

    user = User(username=name, email=email, is_moderator=moderator)
    user.set_password(password)
    user.clean_fields()
    with naming.taking(name):
        user.save()
    EmailAddress.objects.create(user=user, email=email, primary=True, verified=True)
    return user
