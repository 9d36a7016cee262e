from email.utils import parseaddr

from allauth.account.models import EmailAddress
from django.conf import settings

from portal.accounts.models import User


def mail_address_of(user: User) -> str | None:
    """Real mail goes only to a confirmed address: a mistyped one would get a stranger someone's hand."""
    if not user.is_active or (user.email.endswith(".invalid") and settings.HAS_MAIL_SERVER):
        return None
    return user.email if not settings.HAS_MAIL_SERVER or is_confirmed(user) else None


def is_confirmed(user: User) -> bool:
    return EmailAddress.objects.filter(user=user, email=user.email, verified=True).exists()


def message_id(name: str) -> str:
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    return f"<{name}@{domain.encode('idna').decode()}>"
