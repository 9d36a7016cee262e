"""One `serve` at a time for each data directory."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError

from portal.site.address import site_url


@contextmanager
def the_only_server() -> Iterator[None]:
    with (settings.DATA_DIRECTORY / "serving.lock").open("w") as file:
        if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
            raise CommandError(
                f"The site in {settings.DATA_DIRECTORY} is running already, at {site_url()}/. "
                "Stop it first, or set TURNPOST_DATA to another directory."
            )
        yield
