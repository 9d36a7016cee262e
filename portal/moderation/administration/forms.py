from django import forms
from django.contrib.auth.password_validation import validate_password

from portal.accounts import addresses, naming
from portal.accounts.models import User
from portal.moderation.forms import ReasonField

_LASTING = "It goes in the audit log, which every moderator reads and nobody can change."


class ActionForm(forms.Form):
    reason = ReasonField(_LASTING)


class AccountForm(forms.ModelForm[User]):
    email = forms.EmailField(label="E-mail", max_length=254, help_text="A new one counts as confirmed.")
    reason = ReasonField(_LASTING)

    class Meta:
        labels = {"is_superuser": "Administrator"}
        help_texts = {
            "is_active": "Untick it to close the account. To deal with bad conduct, suspend or ban instead.",
            "is_superuser": "They can use these pages, moderate, and appoint moderators.",
        }

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if email != self.instance.email:
            addresses.check_unused(email, self.instance if self.instance.pk else None)
        return email

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if name != self.instance.username:
            naming.check_available(name, self.instance)
        return name

    def clean_is_superuser(self) -> bool:
        wanted: bool = self.cleaned_data["is_superuser"]
        if wanted and self.instance.is_barred:
            raise forms.ValidationError("They are suspended or banned. Lift that first.")
        return wanted


class NewAccountForm(AccountForm):
    first_password = forms.CharField(
        required=False,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Without one, the owner sets it by a password reset.",
    )
