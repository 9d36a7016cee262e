import os
import sys

from django.core.management import CommandError
from django.db import DatabaseError

from portal.replies.reading import LARGEST_MAIL
from portal.replies.receiving import receive
from portal.site import background
from portal.site.commands import DatabaseCommand


class Command(DatabaseCommand):
    help = "Takes one reply, as a raw message on standard input. The running site sends the answer."

    def execute(self, *args: object, **options: object) -> str | None:
        """The exit status for "try again later" makes a mail server keep the mail, and not bounce it."""
        try:
            return super().execute(*args, **options)
        except (CommandError, DatabaseError) as error:
            raise CommandError(error, returncode=os.EX_TEMPFAIL) from None

    def handle(self, **_: object) -> None:
        raw = sys.stdin.buffer.read(LARGEST_MAIL + 1)
        outcome = receive(raw, oversized=len(raw) > LARGEST_MAIL)
        background.wait_until_done()
        self.stdout.write(outcome.label)
