"""Accounts that the operator vouches for, so that their address needs no confirming."""

from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction

from portal.accounts import names
from portal.accounts.models import User


@transaction.atomic
def create_verified_user(name: str, email: str, password: str | None, moderator: bool = False) -> User:
    """Without a password, the owner sets one through "Forgot your password?". Raises ValidationError."""
    email = email.strip().lower()
    validate_email(email)
    if not email.isprintable():
        raise ValidationError(validate_email.message)
    for validate in names.validators:
        validate(name)
    if User.objects.filter(username__iexact=name).exists():
        raise ValidationError(f"The name {name} is taken.")
    if EmailAddress.objects.filter(email=email).exists():
        raise ValidationError(f"Another account has the address {email}.")

    user = User(username=name, email=email, is_moderator=moderator)
    user.set_password(password)
    user.full_clean()
    user.save()
    EmailAddress.objects.create(user=user, email=email, primary=True, verified=True)
    return user
