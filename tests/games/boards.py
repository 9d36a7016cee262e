"""For following the buttons of the board of any game."""

import dataclasses

from games.kit import IllegalMove, Press


def presses_in(thing):
    if isinstance(thing, Press):
        return [thing]
    if dataclasses.is_dataclass(thing):
        thing = list(vars(thing).values())
    if isinstance(thing, dict):
        thing = list(thing.values())
    return [press for part in thing for press in presses_in(part)] if isinstance(thing, list | tuple) else []


def is_legal(sight, move):
    try:
        sight.preview(move)
    except IllegalMove:
        return False
    return True
