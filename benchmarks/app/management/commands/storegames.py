from django.core.management import CommandError, CommandParser
from django.db import connection
from django.db.models import Model

from benchmarks.app.accounts import make_accounts, sign_in
from benchmarks.app.cloning import HISTORY, SUMMARY, clone
from benchmarks.app.commands import StagingCommand, positive
from benchmarks.app.originals import play_original
from benchmarks.app.weighing import database_size
from benchmarks.staged import GAMES_TO_ONE_WITH_HISTORY, Stock
from games.kit.game import STANDARD_BOT, SomeGame
from games.kit.running.registry import all_games
from portal.accounts.models import User
from portal.history.models import Rating
from portal.play.models import Status, Table

_GAMES_TO_AN_ACCOUNT = 10
_GAMES_TO_ONE_IN_PLAY = 20
_MOVES_OF_A_GAME_IN_PLAY = 12
_FEWEST_GAMES = 120
_PLAYERS_SIGNED_IN = 12


class Command(StagingCommand):
    help = "Fills an empty site with copies of a few real games. Every kind of row grows with their number."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("count", type=positive, help="of finished games")

    def handle(self, *, count: int, **_: object) -> None:
        if count < _FEWEST_GAMES:
            raise CommandError(f"Store {_FEWEST_GAMES} games or more.")
        if Table.objects.exists():
            raise CommandError("This site has tables already. Use a new TURNPOST_DATA.")
        accounts, games = make_accounts(count // _GAMES_TO_AN_ACCOUNT), all_games()
        for place, game in enumerate(games):
            _store(game, len(range(place, count, len(games))), accounts)
        if connection.vendor == "postgresql":
            # Autovacuum would do this in the middle of a measurement. Nothing does it for SQLite.
            with connection.cursor() as cursor:
                cursor.execute("VACUUM ANALYZE")

        rows = {
            "finished games": Table.objects.filter(status=Status.FINISHED).count(),
            "running games": Table.objects.filter(status=Status.RUNNING).count(),
        }
        counted: list[type[Model]] = [User, Rating, *SUMMARY[1:], *HISTORY]
        for model in counted:
            rows[str(model._meta.verbose_name_plural)] = model._default_manager.count()
        self.answer(Stock(rows, sign_in(accounts[:_PLAYERS_SIGNED_IN]), database_size()))


def _store(game: SomeGame, count: int, accounts: list[User]) -> None:
    # The originals' players are the last accounts, so that the first have only their fair share.
    players = accounts[-max(game.players[0], 2) :]
    finished = play_original(game.slug, players, STANDARD_BOT)
    whole = count // GAMES_TO_ONE_WITH_HISTORY
    clone(finished, whole - 1, accounts)
    clone(finished, count - whole, accounts, with_history=False)

    running = play_original(game.slug, players, STANDARD_BOT, _MOVES_OF_A_GAME_IN_PLAY)
    clone(running, count // _GAMES_TO_ONE_IN_PLAY - 1, accounts)
    ratings = (Rating(user=user, slug=game.slug, games=_GAMES_TO_AN_ACCOUNT) for user in accounts)
    Rating.objects.bulk_create(ratings, ignore_conflicts=True)
