"""How pointing at the tray changes which threads are removed."""

from collections.abc import Callable
from typing import NamedTuple

from games.bargello.rules.construction import Removal
from games.bargello.rules.threads import End
from games.kit import Press


class Stepper(NamedTuple):
    value: int
    less: Press | None
    more: Press | None


def pointed_at(removal: Removal, position: int, length: int, tweezers: int) -> Removal:
    """A lit thread is let go. An unlit one is lifted by free tweezers, or reached from the nearer end."""
    left, right, tweezed = removal
    from_right = length - position + 1
    if position <= left:
        return removal._replace(left=position - 1)
    if from_right <= right:
        return removal._replace(right=from_right - 1)
    if position in tweezed:
        return removal._replace(tweezed=tuple(each for each in tweezed if each != position))

    beyond_left, beyond_right = position - left, from_right - right
    if min(beyond_left, beyond_right) > 1 and len(tweezed) < tweezers:
        return removal._replace(tweezed=tuple(sorted((*tweezed, position))))
    if beyond_left <= beyond_right:
        return _with_ends(removal, position, right, length)
    return _with_ends(removal, left, from_right, length)


def end_stepper(
    removal: Removal, end: End, length: int, press: Callable[[Removal | None], Press | None]
) -> Stepper:
    def stepped(by: int) -> Removal | None:
        left = removal.left + by * (end is End.LEFT)
        right = removal.right + by * (end is End.RIGHT)
        return (
            _with_ends(removal, left, right, length)
            if min(left, right) >= 0 and left + right <= length
            else None
        )

    return Stepper(removal.left if end is End.LEFT else removal.right, press(stepped(-1)), press(stepped(1)))


def _with_ends(removal: Removal, left: int, right: int, length: int) -> Removal:
    return Removal(left, right, tuple(each for each in removal.tweezed if left < each <= length - right))
