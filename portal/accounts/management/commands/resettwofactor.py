from django.core.management import CommandError, CommandParser

from portal.accounts.management.asking import named_account
from portal.accounts.operator_actions import note_command
from portal.accounts.two_factor import turn_off
from portal.site.commands import DatabaseCommand
from portal.site.transactions import writing


class Command(DatabaseCommand):
    help = "Turns off two-factor login for someone who has lost both their phone and their recovery codes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *, name: str, **_: object) -> None:
        user = named_account(name)
        with writing():
            if not turn_off(user):
                raise CommandError(f"{user.username} does not use two-factor login.")
            note_command(user, "the command resettwofactor", "Turned off two-factor login.")
        self.stdout.write(f"{user.username} can log in with their password alone.")
