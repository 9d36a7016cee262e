from pathlib import Path

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from portal.operations import database, keys
from portal.operations.backups.explaining import explained
from portal.operations.backups.restoring import restore


class Command(BaseCommand):
    help = "Puts a backup, from either database, in the place of all that this site stores."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="even if the site has accounts or tables")
        parser.add_argument("--mend", action="store_true", help="change values that PostgreSQL cannot store")

    def handle(self, *, file: Path, replace: bool, mend: bool, **_: object) -> None:
        with explained(writing_to=settings.DATA_DIRECTORY, outcome="Nothing was restored."):
            restored = restore(file.expanduser(), replace=replace, mend=mend)

        manifest = restored.manifest
        self.stdout.write(f"Restored {manifest.summary} to {database.name()}")
        self.stdout.write(
            f"No clock counts the time since the backup, {manifest.made_at:%Y-%m-%d %H:%M} UTC."
        )
        if restored.mended.count:
            self.stdout.write(f"These values were changed to fit PostgreSQL:\n{restored.mended}")
        if restored.has_new_key:
            self.stdout.write(
                f"The backup's secret-key is now in {keys.key_file()}\n"
                "If the site is running, restart it now: `serve`, or every `web` and `worker`. Until then "
                "logins and two-factor codes fail. Copy the key to the site's other machines first."
            )
        else:
            self.stdout.write("The secret-key is the same, so a running site needs no restart.")
