"""In the place of Django's own, which does not tell the audit log and leaves the address unconfirmed."""

import os
from contextlib import suppress

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from portal.accounts.creation import create_verified_user
from portal.accounts.management.asking import new_password
from portal.accounts.models import User
from portal.accounts.operator_actions import note_command
from portal.site.commands import DatabaseCommand
from portal.site.transactions import writing


class Command(DatabaseCommand):
    help = "Makes an administrator's account, whose e-mail address counts as verified."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--username", help="or set DJANGO_SUPERUSER_USERNAME")
        parser.add_argument("--email", help="or set DJANGO_SUPERUSER_EMAIL")
        parser.add_argument(
            "--noinput",
            "--no-input",
            dest="interactive",
            action="store_false",
            help="ask nothing; the password is DJANGO_SUPERUSER_PASSWORD, or is set by a password reset",
        )

    def handle(self, *, username: str | None, email: str | None, interactive: bool, **_: object) -> None:
        username, email = username or _given("username", interactive), email or _given("email", interactive)
        password = os.environ.get("DJANGO_SUPERUSER_PASSWORD")
        if interactive and not password:
            password = new_password(User(username=username, email=email))
        try:
            with writing():
                user = create_verified_user(username, email, password or None, moderator=True)
                user.is_superuser = True
                user.save(update_fields=["is_superuser"])
                deed = "Made the account, with administrator’s rights."
                note_command(user, "the command createsuperuser", deed)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        self.stdout.write(f"Made the administrator {user.username}.")


def _given(field: str, interactive: bool) -> str:
    if value := os.environ.get(f"DJANGO_SUPERUSER_{field.upper()}"):
        return value
    if interactive:
        with suppress(EOFError):
            return input(f"{field.capitalize()}: ").strip()
    raise CommandError(f"Give --{field}.")
