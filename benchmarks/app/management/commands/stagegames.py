from itertools import islice

from django.core.management import CommandParser

from benchmarks.app.accounts import make_accounts, sign_in
from benchmarks.app.cloning import clone
from benchmarks.app.commands import StagingCommand, positive
from benchmarks.app.originals import play_original
from benchmarks.staged import StagedTable
from games.kit.game import STANDARD_BOT
from portal.accounts.models import MailWhen


class Command(StagingCommand):
    help = "Plays games part of the way, copies them, and prints the tables with their players."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="GAME")
        parser.add_argument("--players", type=positive, required=True)
        parser.add_argument("--moves", type=int, required=True, help="-N stops N moves before the end")
        parser.add_argument("--bot", default=STANDARD_BOT)
        parser.add_argument("--games", type=positive, default=1)
        parser.add_argument("--tables", type=positive, default=1, help="for each game, its copies included")
        parser.add_argument("--mail", type=MailWhen, choices=MailWhen.values, default=MailWhen.AT_ONCE)

    def handle(
        self,
        *,
        slug: str,
        players: int,
        moves: int,
        bot: str,
        games: int,
        tables: int,
        mail: MailWhen,
        **_: object,
    ) -> None:
        staged = []
        for _game in range(games):
            users = make_accounts(players * tables, mail)
            original = play_original(slug, users[:players], bot, moves)
            ids = [original.pk, *clone(original, tables - 1, users[players:])]
            people = iter(sign_in(users))
            staged += [StagedTable(each, list(islice(people, players))) for each in ids]
        self.answer(staged)
