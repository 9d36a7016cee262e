from django.core.management import CommandError, CommandParser

from portal.accounts.management.asking import named_account
from portal.accounts.operator_actions import note_command
from portal.personal.deletion import delete_account
from portal.site import background
from portal.site.commands import DatabaseCommand
from portal.site.refusals import NotAllowed
from portal.site.transactions import writing


class Command(DatabaseCommand):
    help = "Deletes an account for good, just as its owner would."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--yes", action="store_true", help="do not ask for confirmation")

    def handle(self, *, name: str, yes: bool, **_: object) -> None:
        user = named_account(name)
        if not (yes or _is_confirmed(f"Delete {user.username} ({user.email})? It cannot be undone.")):
            raise CommandError("Nothing was deleted.")
        try:
            with writing():
                delete_account(user.pk)
                note_command(user, "the command deleteuser", "Deleted the account.")
        except NotAllowed:
            raise CommandError(f"{user.username} is the only administrator. Appoint another first.") from None
        background.wait_until_done()
        self.stdout.write(f"{user.username} is deleted. Their games call them {user.former_name}.")


def _is_confirmed(question: str) -> bool:
    try:
        return input(f"{question} Type yes: ").strip().lower() == "yes"
    except EOFError:
        return False
