from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from games.kit import counted
from portal.operations import keys
from portal.operations.backups.explaining import explained
from portal.operations.doctor import mail, processes, storage
from portal.operations.doctor.findings import Check, examine

SECONDS = 15

_CHECKS = (
    Check("Disk", storage.disk, "Check the disk that holds TURNPOST_DATA."),
    Check("Database", storage.stored, "End whatever holds its locks, or restart PostgreSQL if it is frozen."),
    Check("Redis", processes.redis_and_workers, processes.MEND_REDIS),
    Check("SMTP", mail.smtp, mail.MEND_SMTP),
    Check("IMAP", mail.imap, mail.MEND_IMAP),
)


class Command(BaseCommand):
    help = "Checks the database, Redis, the workers, the sweep and mail. Exits with 1 on a problem."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--adopt-key",
            action="store_true",
            help="make this machine's secret-key the site's, for a lost one",
        )

    def handle(self, *, adopt_key: bool, **_: object) -> None:
        if adopt_key:
            with explained(writing_to=settings.DATA_DIRECTORY, outcome="The key was not adopted."):
                keys.adopt(settings.SECRET_KEY)
            self.stdout.write("This machine's secret-key is now the site's. Two-factor logins need a reset.")
            return
        problems = 0
        for finding in examine(_CHECKS, SECONDS):
            self.stdout.write(str(finding))
            self.stdout.flush()
            problems += bool(finding.remedy)
        if problems:
            raise CommandError(f"Found {counted(problems, 'problem')}.")
        self.stdout.write("All is well.")
