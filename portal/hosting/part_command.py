"""What the commands of production mode share."""

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection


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
