"""What commissions are likely to score when the game ends."""

from collections.abc import Sequence
from functools import lru_cache

from games.bargello.rules.components import BOX, TAPESTRIES
from games.bargello.rules.scoring import commission_points
from games.kit import Dice

POINT = 100

_SHUFFLES = [Dice(f"future {turn}").shuffled(list(TAPESTRIES)) for turn in range(BOX.end.tapestries)]
_FUTURES = list(zip(*_SHUFFLES, strict=True))
"""Fixed runs of tapestries that might come. Each card stands once in each place, so none is favoured."""


def outlook(commissions: Sequence[str], constructed: Sequence[str], to_come: int) -> int:
    """The mean score, if `to_come` unknown tapestries join those constructed."""
    cards = tuple(sorted(constructed))
    return sum(_outlook(commission, cards, to_come) for commission in commissions)


@lru_cache(maxsize=4096)
def _outlook(commission: str, constructed: tuple[str, ...], to_come: int) -> int:
    futures = [future[:to_come] for future in _FUTURES] if to_come else [()]
    scored = sum(commission_points([commission], constructed + future) for future in futures)
    return POINT * scored // len(futures)
