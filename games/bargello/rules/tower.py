"""The cube tower."""

from collections.abc import Sequence

from games.bargello.rules.components import BOX, Colour
from games.bargello.rules.threads import Heap, add, in_colour_order, remove, spread
from games.kit import Dice


def drop(lodged: Heap, new: Sequence[Colour], dice: Dice) -> list[Colour]:
    """What falls out. The rest stays in `lodged`. Replays depend on the order of the rolls."""
    fallen = [colour for colour in spread(lodged) if _falls(BOX.tower.lodged_falls, dice)]
    fallen += [colour for colour in in_colour_order(new) if _falls(BOX.tower.new_falls, dice)]
    add(lodged, new)
    remove(lodged, fallen)
    # Sorted, or the order would tell which of them had been lodged.
    return in_colour_order(fallen)


def _falls(odds: tuple[int, int], dice: Dice) -> bool:
    return dice.roll(odds[1]) < odds[0]
