"""A farm's score, line by line, as it stands and with the move that is picked."""

from functools import lru_cache
from typing import NamedTuple

from games.agricola.rules.components import BOX, CATEGORIES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import amount
from games.agricola.rules.scoring import CATEGORY_OF, tallies
from games.kit import counted, listed

_THINGS = {
    "fields": ("field", "field"),
    "pastures": ("fence", "pasture"),
    "fenced_stables": ("stable", "fenced stable"),
    "cards": ("major", "card"),
    "begging_cards": ("begging", "begging card"),
}
"""Lines of the score, each with its icon and what it counts."""
_ONLY_IF_SCORED = ("bonus", "begging_cards")


class Line(NamedTuple):
    icon: str
    text: str
    rule: str
    """How the line is scored."""
    points: int
    then: int
    """With the move that is picked."""


def ledger(me: Farmer, after: Farmer | None) -> tuple[Line, ...]:
    now = tallies(me)
    then = tallies(after) if after else now
    return tuple(
        Line(*_heading(me.farm.house, key, line.number), _rule(key), line.points, then[key].points)
        for key, line in now.items()
        if key not in _ONLY_IF_SCORED or line.points or then[key].points
    )


@lru_cache(1000)
def _heading(house: str, line: str, number: int) -> tuple[str, str]:
    """An icon and a few words."""
    if line in _THINGS:
        icon, thing = _THINGS[line]
        return icon, counted(number, thing) if number else f"no {thing}s"
    return {
        **{category: (str(good), amount(number, good)) for good, category in CATEGORY_OF.items()},
        "unused_spaces": ("unused", f"{number or 'none'} unused"),
        "rooms": ("room", f"{number} {'wooden' if house == 'wood' else house} rooms"),
        "people": ("person", f"{number} people"),
        "bonus": ("major", "bonus"),
    }[line]


@lru_cache
def _rule(line: str) -> str:
    if category := CATEGORIES.get(line):
        steps = category.at_least[1:]
        counts, points = (listed(map(str, each), "or") for each in (steps, map(category.points, steps)))
        return f"With {counts} you score {points}. With fewer you lose {-category.points(0)}."
    each = BOX.scoring.each
    return {
        "unused_spaces": f"Each unused square loses {-each.unused_space}.",
        "fenced_stables": f"Each stable in a pasture scores {each.fenced_stable}.",
        "rooms": f"A clay room scores {each.clay_room}, a stone one {each.stone_room}, a wooden one nothing.",
        "people": f"Each person scores {each.person}.",
        "cards": "The points that are printed on the cards in play.",
        "bonus": "What the text of a card gives at the end.",
        "begging_cards": f"Each begging card loses {-each.begging_card}.",
    }[line]
