"""Administrators make and close accounts, and appoint moderators. Tables are left out: they hold secrets."""

from importlib import import_module

from allauth.mfa.models import Authenticator
from django import forms
from django.contrib import admin
from django.contrib.auth.password_validation import validate_password
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from portal.accounts import addresses, naming, two_factor
from portal.accounts.creation import create_verified_user
from portal.accounts.models import User
from portal.site.transactions import writing

# django-allauth's pages for them would let an administrator copy their own second factor to another account.
import_module("allauth.mfa.admin")
admin.site.unregister(Authenticator)


class AccountForm(forms.ModelForm[User]):
    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if name != self.instance.username:
            naming.check_available(name, self.instance)
        return name


class NewAccountForm(AccountForm):
    email = forms.EmailField(label="E-mail", max_length=254, help_text="It counts as confirmed.")
    first_password = forms.CharField(
        required=False,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Without one, the owner sets it by a password reset.",
    )

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        addresses.check_unused(email)
        return email


@admin.register(User)
class UserAdmin(admin.ModelAdmin[User]):
    list_display = ["username", "email", "is_moderator", "is_superuser", "is_active", "date_joined"]
    search_fields = ["username", "email"]
    actions = ["turn_off_two_factor"]

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        if obj is None:
            return ("username", "email", "first_password")
        return ("username", "email", "is_active", "is_moderator", "is_staff", "is_superuser")

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        return ["email"] if obj else []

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
            obj.save(update_fields=form.changed_data)
            if "username" in form.changed_data:
                naming.renamed.send(User, user=obj)
        else:
            obj.pk = create_verified_user(
                obj.username, obj.email, form.cleaned_data["first_password"] or None
            ).pk
            obj.refresh_from_db()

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
        """Only a deleted account has a space in its name, and it must not come back to life."""
        return not (obj and " " in obj.username) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False
