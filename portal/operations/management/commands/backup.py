from pathlib import Path

from django.core.management import BaseCommand, CommandParser

from portal.operations.backups.explaining import explained
from portal.operations.backups.taking import take


class Command(BaseCommand):
    help = "Writes the whole site, with its secret-key, to one file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="an earlier backup of this name is replaced")

    def handle(self, *, file: Path, **_: object) -> None:
        with explained(writing_to=file, outcome="No backup was made."):
            manifest = take(file.expanduser())
        self.stdout.write(f"Wrote {manifest.summary} to {file}")
        self.stdout.write("It holds the secret-key and every game's secrets, so guard it from players.")
