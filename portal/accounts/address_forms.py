"""Changing an address, and correcting one that was mistyped at sign-up."""

from allauth.account.adapter import get_adapter
from allauth.account.fields import EmailField, PasswordField
from allauth.account.forms import AddEmailForm
from allauth.account.internal.flows.email_verification import consume_email_verification_rate_limit
from allauth.mfa.utils import is_mfa_enabled
from django import forms
from django.conf import settings
from django.http import HttpRequest

from portal.accounts import addresses
from portal.accounts.models import User
from portal.accounts.visitors import member

TOO_SOON = "A link was sent to that address a moment ago. You can have another after three minutes."


class AddressForm(AddEmailForm):
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(member(request), request.POST if "action_add" in request.POST else None)
        self.request = request

    def clean_email(self) -> str:
        email: str = super().clean_email()
        _check_not_too_soon(self.request, email)
        return email


class CorrectionForm(forms.Form):
    username = forms.CharField(widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "username"}))
    password = PasswordField(label="Password", autocomplete="current-password")
    email = EmailField(help_text="The right one. A new link goes there, and the old link stops working.")
    user: User

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request

    def clean(self) -> None:
        """A wrong password counts as a failed login."""
        if self.errors:
            return
        entered = self.cleaned_data
        user = get_adapter().authenticate(
            self.request, username=entered["username"], password=entered["password"]
        )
        if not (isinstance(user, User) and user.is_active):
            raise get_adapter().validation_error("username_password_mismatch")
        if addresses.has_confirmed_one(user):
            raise forms.ValidationError("Your address is confirmed already. Log in to change it.")
        if is_mfa_enabled(user):
            raise forms.ValidationError("You use two-factor login, so ask whoever runs this site to do it.")
        _check_not_too_soon(self.request, entered["email"])
        self.user = user


def _check_not_too_soon(request: HttpRequest, email: str) -> None:
    """django-allauth would send no link, and say nothing."""
    if settings.HAS_MAIL_SERVER and not consume_email_verification_rate_limit(request, email, dry_run=True):
        raise forms.ValidationError(TOO_SOON)
