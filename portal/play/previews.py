"""What a move would do, found without touching the real game."""

import logging

from games.kit import IllegalMove
from games.kit.match import Preview, Sight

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
