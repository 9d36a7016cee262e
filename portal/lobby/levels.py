"""How well the bots at a table play."""

from collections.abc import Iterable

from games.kit import listed
from games.kit.game import STANDARD_BOT, SomeGame
from portal.play.models import Seat
from portal.site.refusals import BadInput


def check_level(game: SomeGame, level: str) -> None:
    if level not in game.offered_levels:
        raise BadInput(f"{game.title} has no bot “{level[:30]}”. Choose {listed(game.offered_levels, 'or')}.")


def levels_among(games: Iterable[SomeGame]) -> list[str]:
    """Those that any of them offers."""
    return list(dict.fromkeys(level for game in games for level in game.offered_levels))


def level_or_standard(game: SomeGame, level: str) -> str:
    return level if level in game.offered_levels else STANDARD_BOT


def usual_level(seats: Iterable[Seat]) -> str:
    """For one more bot at their table."""
    return next((seat.bot for seat in reversed(list(seats)) if seat.bot), STANDARD_BOT)
