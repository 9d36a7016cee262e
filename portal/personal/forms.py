from allauth.mfa.base.forms import ReauthenticateForm
from allauth.mfa.utils import is_mfa_enabled
from django import forms
from django.http import QueryDict

from portal.accounts.models import User
from portal.site.limits import Limit


class DeletionForm(forms.Form):
    """It asks for the password, or for the name if the account has none, and for any second factor."""

    proof = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.user = user
        if not user.has_usable_password():
            self.fields["proof"] = forms.CharField(label=f"Type your name, {user.username}")
        if is_mfa_enabled(user):
            self.fields["code"] = forms.CharField(
                help_text="From your authenticator app, or a recovery code.",
                widget=forms.TextInput({"autocomplete": "one-time-code"}),
            )

    def clean_proof(self) -> str:
        """Raises TooFast before it looks, so that the page is no way to guess a password."""
        Limit.DELETIONS.spend(self.user.pk)
        proof: str = self.cleaned_data["proof"]
        if not self.user.has_usable_password():
            if proof.lower() != self.user.username.lower():
                raise forms.ValidationError("That is not your name. Nothing was deleted.")
        elif not self.user.check_password(proof):
            raise forms.ValidationError("That is not your password. Nothing was deleted.")
        return proof

    def clean_code(self) -> str:
        """A code works once, so it is not spent beside a wrong password."""
        code: str = self.cleaned_data["code"]
        if "proof" in self.cleaned_data:
            check = ReauthenticateForm({"code": code}, user=self.user)
            if not check.is_valid():
                raise forms.ValidationError(check.errors["code"].as_data())
        return code
