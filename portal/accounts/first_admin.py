"""The one-time link that makes a new site's first administrator."""

from pathlib import Path

from django.conf import settings
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from portal.accounts.models import User
from portal.accounts.operator_actions import note_command
from portal.data_directory import kept_secret


def offer_link() -> str | None:
    """The link's path, while the site has no administrator."""
    if _has_administrator():
        return None
    return reverse("first_admin", args=[kept_secret(_key_file())])


def is_open(key: str) -> bool:
    file = _key_file()
    return file.exists() and constant_time_compare(key, kept_secret(file)) and not _has_administrator()


def appoint(user: User) -> None:
    user.is_superuser = user.is_moderator = True
    user.save_unless_closed(["is_superuser", "is_moderator"])
    note_command(user, "the one-time link that the server prints", "Made the first administrator.")
    _key_file().unlink()


def _has_administrator() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def _key_file() -> Path:
    return settings.DATA_DIRECTORY / "first-admin-key"
