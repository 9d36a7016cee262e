"""django-allauth's forms, where this site needs more of them."""

from allauth.account import forms
from allauth.core import context
from allauth.mfa.totp.forms import ActivateTOTPForm
from allauth.mfa.totp.internal.auth import SECRET_SESSION_KEY, get_totp_secret

from portal.accounts import addresses
from portal.accounts.name_rules import NAME_RULE


class SignUpForm(forms.SignupForm):
    def __init__(self, *args: object, **kwargs: object) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = NAME_RULE

    def validate_unique_email(self, value: str) -> str:
        addresses.drop_claims(value)
        return super().validate_unique_email(value)


class ResetForm(forms.ResetPasswordForm):
    def clean_email(self) -> str:
        """An address that an account has only asked to move to may be a stranger's."""
        email = super().clean_email()
        self.users = [user for user in self.users if user.email.lower() == email.lower()]
        return email


class SetUpTwoFactorForm(ActivateTOTPForm):
    def __init__(self, *args: object, **kwargs: object) -> None:
        """The key stays the same, since a phone may reload the page while its owner is in the app."""
        secret = get_totp_secret()
        super().__init__(*args, **kwargs)
        self.secret = context.request.session[SECRET_SESSION_KEY] = secret
