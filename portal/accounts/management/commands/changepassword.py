"""In the place of Django's own, which tells neither the audit log nor the account's owner."""

from django.core.management import CommandError, CommandParser

from portal.accounts import addresses, logins
from portal.accounts.management.asking import named_account, new_password
from portal.accounts.operator_actions import note_command
from portal.accounts.security_mail import Occasion, tell
from portal.accounts.tokens import revoke_tokens
from portal.site import background
from portal.site.commands import DatabaseCommand
from portal.site.transactions import writing


class Command(DatabaseCommand):
    help = "Asks for an account's new password, logs it out everywhere and revokes its API tokens."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *, name: str, **_: object) -> None:
        user = named_account(name)
        user.set_password(new_password(user))
        with writing():
            if user.read_locked().is_deleted:
                raise CommandError("That account has been deleted meanwhile.")
            user.save(update_fields=["password"])
            logins.end_all(user)
            revoke_tokens(user)
            addresses.drop_pending(user)
            tell(user, Occasion.PASSWORD_CHANGED)
            note_command(user, "the command changepassword", "Changed the password.")
        background.wait_until_done()
        self.stdout.write(f"{user.username} has a new password.")
