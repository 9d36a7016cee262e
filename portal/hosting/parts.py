"""What the commands of production mode share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from portal.hosting.stopping import uninterrupted
from portal.site.commands import migrate


class PartCommand(BaseCommand):
    """One of several processes, which reach each other only through PostgreSQL and Redis."""

    # `prepare` runs them, and a part that has died should be back at once.
    requires_system_checks = []

    def execute(self, *args: object, **options: object) -> str | None:
        if connection.vendor != "postgresql" or not settings.REDIS_URL:
            raise CommandError(
                "This needs DATABASE_URL and REDIS_URL. Without them, serve runs the whole site."
            )
        return super().execute(*args, **options)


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
