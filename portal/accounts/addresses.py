"""Which account an e-mail address belongs to, and moving an account to another."""

from allauth.account.models import EmailAddress
from allauth.account.signals import email_changed, password_changed, password_reset, password_set
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver

from portal.accounts.models import User
from portal.accounts.security_mail import Occasion, tell_at
from portal.site.locks import lock_until_commit


def drop_claims(email: str) -> None:
    """Anyone can ask to move to any address. Until they confirm it, that must not keep its owner out."""
    EmailAddress.objects.filter(email=email, verified=False, primary=False).delete()


def lock_address(email: str) -> None:
    """Until the commit, nobody else can take it."""
    lock_until_commit(f"address {email}")


def check_unused(email: str, owner: User | None = None) -> None:
    """Raises ValidationError. An address never stands in the way of its own `owner`."""
    lock_address(email)
    drop_claims(email)
    if EmailAddress.objects.filter(email=email).exclude(user=owner).exists():
        raise ValidationError(f"Another account has the address {email}.")


def has_confirmed_one(user: User) -> bool:
    return user.emailaddress_set.filter(verified=True).exists()


def pending(user: User) -> QuerySet[EmailAddress]:
    """The address that they have asked to move to, if any. It is never their present one."""
    return user.emailaddress_set.filter(verified=False, primary=False).exclude(email__iexact=user.email)


@transaction.atomic
def ask_to_move(user: User, email: str) -> EmailAddress:
    """It takes effect once it is confirmed."""
    user.lock()
    pending(user).delete()
    return EmailAddress.objects.get_or_create(user=user, email=email)[0]


@transaction.atomic
def move_at_once(user: User, email: str) -> None:
    """For a site without a mail server, where nothing can be confirmed. Raises ValidationError."""
    old = EmailAddress.objects.get_primary(user)
    set_address(user, email, confirmed=False)
    tell_at(old, Occasion.EMAIL_CHANGED)


@transaction.atomic
def set_address(user: User, email: str, *, confirmed: bool) -> EmailAddress:
    """At once, in place of any other, and without telling the old one. Raises ValidationError."""
    if user.read_locked().is_deleted:
        raise ValidationError("That account has been deleted.")
    check_unused(email, user)
    user.email = email
    user.save(update_fields=["email"])
    # A new row, so that no link that went to an old address confirms this one.
    user.emailaddress_set.all().delete()
    return EmailAddress.objects.create(user=user, email=email, primary=True, verified=confirmed)


@receiver([password_changed, password_reset, password_set])
def drop_pending(user: User, **_: object) -> None:
    """Whoever had the old password may have asked for it."""
    pending(user).delete()


@receiver(email_changed)
def tell_old_address(from_email_address: EmailAddress | None, **_: object) -> None:
    tell_at(from_email_address, Occasion.EMAIL_CHANGED)
