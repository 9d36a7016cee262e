import sys

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from portal.replies.reading import LARGEST_MAIL
from portal.replies.receiving import receive
from portal.site import background, sqlite
from portal.site.commands import DatabaseCommand


class Command(DatabaseCommand):
    help = "Takes one reply, as a raw message on standard input. The running site sends the answer."

    def execute(self, *args: object, **options: object) -> str | None:
        """With a new database every reply would be a stranger's, and lost."""
        if sqlite.is_missing() or not MigrationRecorder(connection).has_table():
            name = connection.settings_dict["NAME"]
            raise CommandError(f"There is no site in {name}. Check TURNPOST_DATA and DATABASE_URL.")
        return super().execute(*args, **options)

    def handle(self, **_: object) -> None:
        raw = sys.stdin.buffer.read(LARGEST_MAIL + 1)
        outcome = receive(raw, oversized=len(raw) > LARGEST_MAIL)
        background.wait_until_done()
        self.stdout.write(outcome.label)
