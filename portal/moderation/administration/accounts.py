"""Administrators make, change and close accounts. Each change needs a reason, and goes in the audit log."""

from collections.abc import Callable

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html

from portal.accounts.creation import create_verified_user
from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.moderation import audit
from portal.moderation.administration import changes
from portal.moderation.administration.forms import AccountForm, ActionForm, NewAccountForm
from portal.moderation.models import Action
from portal.site.transactions import writing
from portal.site.user_text import whole_number

MOST_AT_ONCE = 100


class AccountAdmin(admin.ModelAdmin[User]):
    list_display = ["username", "email", "is_moderator", "is_superuser", "is_active", "date_joined"]
    search_fields = ["username", "email"]
    actions = ["confirm_address", "turn_off_two_factor"]

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        if obj is None:
            return ("username", "email", "first_password", "reason")
        if obj.is_deleted:
            return ("username", "moderation")
        return ("username", "email", *changes.POWERS, "reason", "moderation")

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        """Nobody gives up their own powers here, so the site always keeps an administrator."""
        return ("moderation", *changes.POWERS) if obj == request.user else ("moderation",)

    def get_form(
        self, request: HttpRequest, obj: User | None = None, change: bool = False, **kwargs: object
    ) -> type[forms.ModelForm[User]]:
        return super().get_form(request, obj, change, form=AccountForm if obj else NewAccountForm, **kwargs)

    def moderation(self, user: User) -> str:
        address = reverse("moderation_person", args=[user.pk])
        return format_html('<a href="{}">Appoint, dismiss or sanction them</a>', address)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, object] | None = None,
    ) -> HttpResponse:
        with writing():
            return super().changeform_view(request, object_id, form_url, extra_context)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, object] | None = None
    ) -> HttpResponse:
        if not all(map(whole_number, request.POST.getlist(ACTION_CHECKBOX_NAME))):
            raise BadRequest("Accounts are chosen by their numbers.")
        return super().changelist_view(request, extra_context)

    def save_model(self, request: HttpRequest, obj: User, form: forms.ModelForm[User], change: bool) -> None:
        if change:
            deeds = changes.save_changes(member(request), obj, set(form.changed_data))
        else:
            password = form.cleaned_data["first_password"] or None
            obj.pk = create_verified_user(obj.username, obj.email, password).pk
            obj.refresh_from_db()
            deeds = "Made the account."
        if deeds:
            audit.record(member(request), Action.ADMINISTER, form.cleaned_data["reason"], deeds, person=obj)

    @admin.action(description="Confirm the address", permissions=["change"])
    def confirm_address(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse | None:
        return self._act(
            request, users, "Confirm the address", "Confirmed the address.", changes.confirm_address
        )

    @admin.action(description="Turn off two-factor login", permissions=["change"])
    def turn_off_two_factor(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse | None:
        title, deed = "Turn off two-factor login", "Turned off two-factor login."
        return self._act(request, users, title, deed, changes.turn_off_two_factor)

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """A deleted account must not come back to life."""
        return not (obj and obj.is_deleted) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False

    def _act(
        self, request: HttpRequest, users: QuerySet[User], title: str, deed: str, act: Callable[[User], None]
    ) -> HttpResponse | None:
        """It asks for the reason on a page of its own. `act` raises ValidationError if it does nothing."""
        if users.count() > MOST_AT_ONCE:
            self.message_user(request, f"Choose at most {MOST_AT_ONCE} accounts at a time.", messages.ERROR)
            return None
        form = ActionForm(request.POST if "reason" in request.POST else None)
        if not form.is_valid():
            context = {**self.admin_site.each_context(request), "title": title, "users": users, "form": form}
            return render(request, "moderation/administration/reason.html", context)
        for user in users:
            try:
                with writing():
                    act(user)
                    audit.record(
                        member(request), Action.ADMINISTER, form.cleaned_data["reason"], deed, person=user
                    )
            except ValidationError as error:
                self.message_user(request, f"For {user.username}: {error.messages[0]}", messages.WARNING)
            else:
                self.message_user(request, f"For {user.username}: {deed}")
        return None
