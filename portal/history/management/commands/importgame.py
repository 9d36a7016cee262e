import sys
from pathlib import Path

from django.core.management import CommandError, CommandParser
from django.template.defaultfilters import pluralize

from games.kit import counted, listed
from portal.accounts.lookup import account_named
from portal.accounts.models import User
from portal.history.files import gamefile, importing
from portal.history.files.gamefile import BadFile, GameFile
from portal.history.files.proving import prove
from portal.site.commands import DatabaseCommand


class Command(DatabaseCommand):
    help = "Replays an exported game and stores it as a finished table, which is not rated."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", metavar="FILE", help="the game's file, or - for standard input")
        parser.add_argument(
            "--player",
            action="append",
            default=[],
            metavar="NAME[=ACCOUNT]",
            help="give the seat of NAME in the file to an account here, by default the one of that name",
        )
        parser.add_argument("--public", action="store_true", help="let everyone see a private game")
        parser.add_argument("--check", action="store_true", help="replay it, and store nothing")

    def handle(self, *, path: str, player: list[str], public: bool, check: bool, **_: object) -> None:
        try:
            file = gamefile.read(_content(path))
            importing.check_particulars(file)
            proof = prove(file)
        except BadFile as problem:
            raise CommandError(f"The file is refused. {_printable(str(problem))}") from None
        accounts, private = _accounts(file, player), file.private and not public

        scores = listed(
            f"{each.name} {score}" for each, score in zip(file.players, proof.result.scores, strict=True)
        )
        self.stdout.write(f"{proof.game.title}, {counted(len(proof.moves), 'move')}: {scores}.")
        if proof.doubt:
            why = _printable(proof.doubt)
            self.stdout.write(f"It is from before a fix to the rules, so it is taken as it was played. {why}")
        if copies := importing.copies_of(proof):
            tables = f"table{pluralize(copies)} {listed(map(str, copies))}"
            self.stderr.write(f"Warning: this game is here already, as {tables}.")
        if check:
            return
        table = importing.store(file, proof, accounts, private)
        self.stdout.write(f"Stored as table {table.pk}, at {table.get_absolute_url()}")
        if private and not accounts:
            self.stdout.write(
                "It is private, so nobody can open it. To change that, import it with --player or --public."
            )


def _printable(text: str) -> str:
    """A reason may quote the file, and a terminal would obey its control characters."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _content(path: str) -> bytes:
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as source:
            return source.read(gamefile.LARGEST_FILE + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None


def _accounts(file: GameFile, wishes: list[str]) -> dict[int, User]:
    names = [player.name for player in file.players]
    accounts: dict[int, User] = {}
    for wish in wishes:
        name, account = (wish, wish) if wish in names or "=" not in wish else wish.rsplit("=", 1)
        if name not in names:
            raise CommandError(f"The file has no player {name!a}. It has {listed(names)}.")
        user = account_named(account)
        if user is None:
            raise CommandError(f"There is no account {account!a}.")
        if user in accounts.values() or names.index(name) in accounts:
            raise CommandError("Each seat takes one account, and each account one seat.")
        accounts[names.index(name)] = user
    return accounts
