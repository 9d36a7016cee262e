"""django-allauth's forms, where this site needs more of them."""

from allauth.account import forms
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest

from portal.accounts import addresses
from portal.accounts.visitors import member


class SignUpForm(forms.SignupForm):
    def validate_unique_email(self, value: str) -> str:
        addresses.drop_claims(value)
        return super().validate_unique_email(value)


class AddressForm(forms.AddEmailForm):
    def clean_email(self) -> str:
        email = super().clean_email()
        if not settings.HAS_MAIL_SERVER:
            addresses.check_unused(email)
        return email

    def save(self, request: HttpRequest) -> EmailAddress:
        if settings.HAS_MAIL_SERVER:
            pending: EmailAddress = super().save(request)
            return pending
        messages.success(request, "Your address is changed.")
        return addresses.replace_unconfirmed(member(request), self.cleaned_data["email"])
