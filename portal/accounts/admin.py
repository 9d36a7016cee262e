"""Administrators appoint moderators and close accounts here. Tables are left out: they hold secrets."""

from django.contrib import admin
from django.http import HttpRequest

from portal.accounts.models import User


@admin.register(User)
class UserAdmin(admin.ModelAdmin[User]):
    list_display = ["username", "email", "is_moderator", "is_superuser", "is_active", "date_joined"]
    search_fields = ["username", "email"]
    fields = ["username", "email", "is_active", "is_moderator", "is_staff", "is_superuser"]
    readonly_fields = ["email"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False
