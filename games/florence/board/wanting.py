"""What the professions in the reader's hand want, for marking the things on sale."""

from typing import NamedTuple

from games.florence.board.desk import Desk
from games.florence.rules.components import PROFESSIONS
from games.kit import listed


class Wanted(NamedTuple):
    professions: int
    words: str


def wanted(desk: Desk, kind: str) -> Wanted | None:
    """None for a thing that the reader has already, since a second adds nothing to a work."""
    if desk.view.seat is None or desk.me.owns(kind) or kind in desk.me.freedoms:
        return None
    cards = (PROFESSIONS[card] for card in desk.me.hand)
    names = [card.name for card in cards if kind in (card.building, card.landscape, card.freedom)]
    return Wanted(len(names), f"Wanted by your {listed(names)}.") if names else None
