"""Asking a bot for its move."""

import logging

from games.kit import Dice
from games.kit.dice import secret_seed
from games.kit.match import Sight

logger = logging.getLogger(__name__)


def think(sight: Sight, level: str) -> str | None:
    """None if the bot fails."""
    try:
        return sight.bot_move(level, Dice(secret_seed()))
    except Exception:
        logger.exception("The %s bot of %s failed.", level, sight.game.title)
        return None
