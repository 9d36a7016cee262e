"""How near the ends of a tray come to a tapestry."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.bargello.rules.components import TAPESTRIES, Colour, Tapestry
from games.bargello.rules.construction import Fit, fit
from games.bargello.rules.threads import End
from games.bargello.rules.toolkit import Toolkit

Tray: TypeAlias = tuple[Colour, ...]


class Footing(NamedTuple):
    """The start that a tray gives towards a card."""

    short: int
    """How many more threads must be gained, once equipment has done what it can."""
    missing: tuple[Colour, ...]
    """The colours that would help, those that cannot be dyed first."""
    rest: Tray
    """What the construction would leave of the tray."""


@lru_cache(maxsize=4096)
def footing(card: str, tray: Tray, in_reach: Tray, tools: Toolkit, only: End | None = None) -> Footing:
    """The best start from both ends, or from one. Threads `in_reach` may be used or not, in any order."""
    tapestry = TAPESTRIES[card]
    useful = list(tapestry.threads)
    for colour in fit(tapestry, in_reach, tools).missing:
        useful.remove(colour)
    starts = (_tweezed(match, middle, tools) for match, middle in _cuts(tapestry, tray, useful, tools, only))
    return min(starts, key=lambda start: (start.short, -len(start.rest)))


def _cuts(
    card: Tapestry, tray: Tray, given: list[Colour], tools: Toolkit, only: End | None
) -> Iterator[tuple[Fit, Tray]]:
    """Each way to take from the ends with no more junk than equipment can deal with."""
    for left in range(1 if only is End.RIGHT else len(tray) + 1):
        for right in range(1 if only is End.LEFT else len(tray) - left + 1):
            cut = len(tray) - right
            match = fit(card, [*given, *tray[:left], *tray[cut:]], tools)
            if match.combed <= match.may_comb:
                yield match, tray[left:cut]
            elif right:
                break
            else:
                return


def _tweezed(match: Fit, middle: Tray, tools: Toolkit) -> Footing:
    short = max(0, match.left_out - match.may_leave_out)
    missing = sorted(match.missing, key=match.pots.__contains__) if match.pots else match.missing
    if not tools.tweezers:
        return Footing(short, tuple(missing), middle)

    rest, wanted = list(middle), []
    lifts = min(tools.tweezers, short)
    for colour in missing:
        if lifts and colour in rest:
            rest.remove(colour)
            lifts, short = lifts - 1, short - 1
        else:
            wanted.append(colour)
    return Footing(short, tuple(wanted), tuple(rest))
