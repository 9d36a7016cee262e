"""The games that this site opens new tables of. The others stay registered, for the tables they have."""

from django.conf import settings

from games.kit import listed
from games.kit.game import SomeGame
from games.kit.options import BadSetup
from games.kit.running.registry import all_games


def is_withheld(slug: str) -> bool:
    return slug in settings.WITHHELD_GAMES


def offered_games() -> list[SomeGame]:
    return [game for game in all_games() if not is_withheld(game.slug)]


def offered_slugs() -> list[str]:
    return sorted(game.slug for game in offered_games())


def offered_game(slug: str) -> SomeGame:
    game = next((game for game in all_games() if game.slug == slug), None)
    if game and not is_withheld(slug):
        return game
    problem = f"This site does not offer {game.title}." if game else f"There is no game “{slug[:30]}”."
    raise BadSetup(f"{problem} Choose {listed(offered_slugs(), 'or')}.")
