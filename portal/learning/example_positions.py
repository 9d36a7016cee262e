"""Positions from a game's example, as its own templates draw them."""

import re
from dataclasses import dataclass

from django.core.exceptions import ImproperlyConfigured

from games.kit import Board, Decision, Scene
from games.kit.game import SomeGame
from games.kit.running.example import Example
from portal.play.logbook import News
from portal.play.models import Seat, Status, Table, tell_apart
from portal.play.sights import Sitting

_ID = re.compile(r'(?<= id=")[^"]+')
_MENTION = re.compile(r'(?:(?<= id=")|(?<=href="#)|(?<=url\(#))[^")]+')


@dataclass(frozen=True)
class _Page:
    """As much of the table page as a board reads."""

    decision: Decision | None
    board: Board
    news = News([], 0)


def position(game: SomeGame, after: int, seat: int, draft: str) -> dict[str, object]:
    """The context for a board's templates, as `seat` sees the example after so many moves."""
    if not (game.example and game.board):
        raise ImproperlyConfigured(f"Figures of {game.title} need its example and its board.")
    example = Example.read(game.example)
    sight = example.after(game, after).sight(seat)
    board = game.board(Scene(sight.view, seat, sight.decision, draft))
    table = Table(slug=game.slug, players=example.players, status=Status.RUNNING)
    seats = tell_apart([Seat(index=each, guest="You" * (each == seat)) for each in range(example.players)])
    return {
        "page": _Page(sight.decision, board),
        "sitting": Sitting(table, seats, seats[seat]),
        "table": table,
        "game": game,
        "board": board.drawing,
        "looking_back": False,
    }


def with_own_ids(drawing: str, prefix: str) -> str:
    """So that a page can show one part of a board several times."""
    own = set(_ID.findall(drawing))
    return _MENTION.sub(lambda name: f"{prefix}-{name[0]}" if name[0] in own else name[0], drawing)
