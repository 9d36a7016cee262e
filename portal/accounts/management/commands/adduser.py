from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from portal.accounts.creation import create_verified_user
from portal.accounts.operator_actions import note_command
from portal.accounts.tokens import issue_token
from portal.site.commands import DatabaseCommand
from portal.site.transactions import writing


class Command(DatabaseCommand):
    help = "Makes an account whose e-mail address counts as verified."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--email", required=True)
        parser.add_argument("--password", help="without one, the owner sets it by a password reset")
        parser.add_argument("--moderator", action="store_true")
        parser.add_argument("--token", action="store_true", help="print an API token as the last line")

    def handle(
        self, *, name: str, email: str, password: str | None, moderator: bool, token: bool, **_: object
    ) -> None:
        try:
            with writing():
                user = create_verified_user(name, email, password or None, moderator)
                if moderator:
                    note_command(user, "the command adduser", "Made the account.", appoints=True)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        self.stdout.write(f"Made the account {user.username}.")
        if token:
            self.stdout.write(issue_token(user))
