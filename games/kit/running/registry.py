"""The games that are installed. The portal registers those in its settings when it starts."""

from games.kit.game import SomeGame
from games.kit.options import BadSetup
from games.kit.phrases import listed

_games: dict[str, SomeGame] = {}


def register(game: SomeGame) -> None:
    _games[game.slug] = game


def all_games() -> list[SomeGame]:
    return sorted(_games.values(), key=lambda game: game.title)


def game_named(slug: str) -> SomeGame:
    if slug not in _games:
        raise BadSetup(f"There is no game “{slug[:30]}”. Choose {listed(sorted(_games), 'or')}.")
    return _games[slug]
