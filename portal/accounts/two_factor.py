"""How django-allauth's two-factor login fits this site."""

from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.mfa.models import Authenticator
from cryptography.fernet import InvalidToken
from django.core.exceptions import ValidationError

from portal.accounts.ciphers import cipher_for
from portal.accounts.models import User
from portal.accounts.security_mail import Occasion, tell


class Adapter(DefaultMFAAdapter):
    error_messages = {
        **DefaultMFAAdapter.error_messages,
        "incorrect_code": "That code is wrong, or has been used. Try the next one.",
    }

    def build_totp_svg(self, url: str) -> str:
        """To stand in the page itself, since the content security policy allows no `data:` image."""
        document = super().build_totp_svg(url)
        return document[document.index("<svg") :]

    def encrypt(self, text: str) -> str:
        """The site's key is not in the database, so a copy of that alone makes no codes."""
        return cipher_for("two-factor").encrypt(text.encode()).decode()

    def decrypt(self, encrypted_text: str) -> str:
        try:
            return cipher_for("two-factor").decrypt(encrypted_text).decode()
        except InvalidToken:
            raise ValidationError(
                "This site’s key has changed, so no code can be checked. "
                "Ask whoever runs it to turn off your two-factor login."
            ) from None


def turn_off(user: User) -> bool:
    """Says whether it was on."""
    removed, _ = Authenticator.objects.filter(user=user).delete()
    if removed:
        tell(user, Occasion.TOTP_DEACTIVATED)
    return removed > 0
