"""Commands that use the database work on a new data directory too."""

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from portal.site.locks import alone


class DatabaseCommand(BaseCommand):
    def execute(self, *args: object, **options: object) -> str | None:
        migrate()
        return super().execute(*args, **options)


def migrate() -> None:
    try:
        # Two commands may start at once on a new site.
        with alone("migrating", wait=True):
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", verbosity=0, interactive=False)
    except DatabaseError as error:
        raise CommandError(f"Cannot use the database {connection.settings_dict['NAME']}: {error}.") from None
