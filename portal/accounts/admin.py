"""Administrators make and close accounts, and appoint moderators. Tables are left out: they hold secrets."""

from importlib import import_module

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django import forms
from django.contrib import admin, messages
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from portal.accounts import addresses, naming, two_factor
from portal.accounts.creation import create_verified_user
from portal.accounts.locks import lock_tables_of
from portal.accounts.models import User
from portal.site.transactions import writing

# django-allauth's pages for them would let an administrator copy their own second factor to another account.
import_module("allauth.mfa.admin")
admin.site.unregister(Authenticator)
# Its pages for these would change an address without changing the account's.
import_module("allauth.account.admin")
admin.site.unregister(EmailAddress)


class AccountForm(forms.ModelForm[User]):
    email = forms.EmailField(label="E-mail", max_length=254, help_text="A new one counts as confirmed.")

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


class NewAccountForm(AccountForm):
    first_password = forms.CharField(
        required=False,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Without one, the owner sets it by a password reset.",
    )


@admin.register(User)
class UserAdmin(admin.ModelAdmin[User]):
    list_display = ["username", "email", "is_moderator", "is_superuser", "is_active", "date_joined"]
    search_fields = ["username", "email"]
    actions = ["confirm_address", "turn_off_two_factor"]

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        if obj is None:
            return ("username", "email", "first_password")
        return ("username", "email", "is_active", "is_moderator", "is_staff", "is_superuser")

    def get_form(
        self, request: HttpRequest, obj: User | None = None, change: bool = False, **kwargs: object
    ) -> type[forms.ModelForm[User]]:
        return super().get_form(request, obj, change, form=AccountForm if obj else NewAccountForm, **kwargs)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, object] | None = None,
    ) -> HttpResponse:
        with writing():
            return super().changeform_view(request, object_id, form_url, extra_context)

    def save_model(self, request: HttpRequest, obj: User, form: forms.ModelForm[User], change: bool) -> None:
        if change:
            lock_tables_of(obj)
            if obj.read_locked().is_deleted:
                raise PermissionDenied
            obj.save(update_fields=set(form.changed_data) - {"email"})
            if "email" in form.changed_data:
                addresses.set_address(obj, obj.email, confirmed=True)
            if "username" in form.changed_data:
                naming.renamed.send(User, user=obj)
        else:
            obj.pk = create_verified_user(
                obj.username, obj.email, form.cleaned_data["first_password"] or None
            ).pk
            obj.refresh_from_db()

    @admin.action(description="Confirm the address", permissions=["change"])
    def confirm_address(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users.exclude(email=""):
            try:
                addresses.set_address(user, user.email.lower(), confirmed=True)
            except ValidationError as error:
                self.message_user(request, error.messages[0], messages.ERROR)
            else:
                self.log_change(request, user, "Confirmed the address.")
                self.message_user(request, f"The address of {user.username} is confirmed.")

    @admin.action(description="Turn off two-factor login", permissions=["change"])
    def turn_off_two_factor(self, request: HttpRequest, users: QuerySet[User]) -> None:
        changed = [user for user in users if two_factor.turn_off(user)]
        for user in changed:
            self.log_change(request, user, "Turned off two-factor login.")
        whose = ", ".join(user.username for user in changed)
        self.message_user(
            request, f"Two-factor login is off for {whose}." if whose else "None of them had it on."
        )

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """A deleted account must not come back to life."""
        return not (obj and obj.is_deleted) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False
