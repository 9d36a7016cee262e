"""Telling whether a machine's `secret-key` is the one that the site's rows were made with."""

from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils.crypto import salted_hmac

from portal.operations.models import Installation


def key_file() -> Path:
    return settings.DATA_DIRECTORY / "secret-key"


def note_first_key(**_: object) -> None:
    """After every migration. The machine that makes a site decides its key."""
    if _can_be_noted():
        Installation.objects.get_or_create(pk=1, defaults={"key_print": _print_of(settings.SECRET_KEY)})


def adopt(key: str) -> None:
    Installation.objects.update_or_create(pk=1, defaults={"key_print": _print_of(key)})


def is_foreign(key: str) -> bool:
    return _can_be_noted() and Installation.objects.exclude(key_print=_print_of(key)).exists()


def remedy() -> str:
    return (
        f"Copy the site's secret-key to {key_file()} from its first machine or from a backup, and restart "
        "Turnpost here. If that key is lost for good, run `doctor --adopt-key`."
    )


def _can_be_noted() -> bool:
    return Installation._meta.db_table in connection.introspection.table_names()


def _print_of(key: str) -> str:
    return salted_hmac("turnpost.key-print", "", secret=key, algorithm="sha256").hexdigest()
