from games.kit import counted
from games.kit.running.registry import all_games
from portal.history.ratings import rebuild
from portal.site.commands import DatabaseCommand


class Command(DatabaseCommand):
    help = "Works out every rating again from the games on record."

    def handle(self, *args: object, **options: object) -> None:
        for game in all_games():
            self.stdout.write(f"{game.title}: {counted(rebuild(game.slug), 'rated game')}.")
