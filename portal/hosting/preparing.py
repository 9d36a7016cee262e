"""Making the database and the data directory ready for this release."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command

from portal.hosting.stopping import uninterrupted
from portal.site.commands import migrate


def prepare() -> None:
    with writing_files():
        # Django records a migration only after committing it; stopping in between spoils the database.
        with uninterrupted():
            migrate()
        call_command("collectstatic", verbosity=0, interactive=False)


@contextmanager
def writing_files() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = error.filename or settings.DATA_DIRECTORY
        raise CommandError(f"Cannot write to {where} ({error.strerror or error}).") from None
