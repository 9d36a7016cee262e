from django.core.management import CommandError, CommandParser
from django.db import connection

from benchmarks.app.accounts import make_accounts
from benchmarks.app.cloning import HISTORY, SUMMARY, clone
from benchmarks.app.commands import StagingCommand, positive
from benchmarks.app.originals import play_original
from benchmarks.app.weighing import size_on_postgres
from benchmarks.staged import Weight, Weights
from games.kit.game import STANDARD_BOT, SomeGame
from games.kit.running.registry import all_games
from portal.notices.models import Slip


class Command(StagingCommand):
    help = "Prints the bytes that a finished game of each kind takes on PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--players", type=positive, required=True)
        parser.add_argument("--copies", type=positive, required=True, help="more even out half-empty pages")

    def handle(self, *, players: int, copies: int, **_: object) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("This needs PostgreSQL.")
        games = {game.slug: _weigh(game, players, copies) for game in all_games()}
        self.answer(Weights(games, size_on_postgres([Slip]) // Slip.objects.count()))


def _weigh(game: SomeGame, players: int, copies: int) -> Weight:
    users = make_accounts(players)
    original = play_original(game.slug, users, STANDARD_BOT)
    with connection.cursor() as cursor:
        # Otherwise the copies would fill the room of dead rows, and seem to take none.
        cursor.execute(f"VACUUM FULL {', '.join(model._meta.db_table for model in (*SUMMARY, *HISTORY))}")
    history, summary = size_on_postgres(HISTORY), size_on_postgres(SUMMARY)
    clone(original, copies, users)
    history, summary = size_on_postgres(HISTORY) - history, size_on_postgres(SUMMARY) - summary
    return Weight(original.moves.count(), history // copies, (history + summary) // copies)
