"""What a move or a draft would do, found without touching the real game."""

import logging
from collections.abc import Sequence

from games.kit import Board, IllegalMove, Scene
from games.kit.orders import StandingOrder
from games.kit.running.match import Preview, Sight

logger = logging.getLogger(__name__)


def preview(sight: Sight, text: str) -> Preview:
    """Raises IllegalMove. If the rules fail on the imagined state, the player is warned of the worst."""
    try:
        return sight.preview(text)
    except IllegalMove:
        raise
    except Exception:
        logger.exception("A preview in %s failed.", sight.game.title)
        return Preview(text, reveals=True, ends_turn=True)


def board_with(sight: Sight, draft: str, orders: Sequence[StandingOrder[object]] = ()) -> Board | None:
    """None for a game that draws no board, and for a board that fails."""
    if sight.game.board is None:
        return None
    try:
        return sight.game.board(Scene(sight.view, sight.seat, sight.decision, draft, orders))
    except Exception:
        # The rules are sound, so the game can go on with the plain forms.
        logger.exception("A board of %s could not be drawn.", sight.game.title)
        return None
