from django.core.management import CommandParser

from benchmarks.app.accounts import make_accounts, sign_in
from benchmarks.app.commands import StagingCommand, positive


class Command(StagingCommand):
    help = "Makes accounts, and prints an API token and a session for each."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("count", type=positive)

    def handle(self, *, count: int, **_: object) -> None:
        self.answer(sign_in(make_accounts(count)))
