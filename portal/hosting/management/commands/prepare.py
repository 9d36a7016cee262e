from django.core.management import BaseCommand, CommandParser

from portal.hosting import demo as sample_site
from portal.hosting.preparing import prepare
from portal.hosting.welcome import ways_in


class Command(BaseCommand):
    help = "Migrates the database and collects the static files. Run it before web, worker and beat."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add sample accounts and tables")

    def handle(self, *, demo: bool, **_: object) -> None:
        prepare()
        if demo:
            sample_site.install()
        for line in ways_in(demo):
            self.stdout.write(line)
