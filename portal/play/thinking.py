"""Asking a bot for its move."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager

from games.kit import Dice
from games.kit.dice import secret_seed
from games.kit.running.match import Sight
from portal.play.thinking_process import Thinker, Unfit

logger = logging.getLogger(__name__)

_thinker: Thinker | None = None


@contextmanager
def apart() -> Iterator[None]:
    """Meanwhile, bots think in a child process."""
    global _thinker
    with closing(Thinker()) as _thinker:
        try:
            yield
        finally:
            _thinker = None


def think(sight: Sight, level: str) -> str | None:
    """None if the bot fails."""
    seed = secret_seed()
    try:
        if thinker := _thinker:
            try:
                return thinker.move(sight, level, seed)
            except Unfit:
                # If the bot is at fault, it fails again here, where its traceback is logged without secrets.
                logger.warning(
                    "The %s bot of %s has to think in the site's process.", level, sight.game.title
                )
        return sight.bot_move(level, Dice(seed))
    except Exception:
        logger.exception("The %s bot of %s failed.", level, sight.game.title)
        return None
