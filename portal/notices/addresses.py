from allauth.account.models import EmailAddress
from django.conf import settings

from portal.accounts.models import User


def address_of(user: User) -> str | None:
    """Real mail goes only to a confirmed address: a mistyped one would get a stranger someone's hand."""
    if not user.is_active or (user.email.endswith(".invalid") and settings.HAS_MAIL_SERVER):
        return None
    confirmed = EmailAddress.objects.filter(user=user, email=user.email, verified=True)
    return user.email if not settings.HAS_MAIL_SERVER or confirmed.exists() else None
