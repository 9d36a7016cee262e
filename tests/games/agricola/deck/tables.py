"""The positions of `positions.py` in the standard game, and the marks that say what a test proves.

A table has the fewest players that its cards and spaces allow, and at least two, unless `players` is given.
"""

from collections import defaultdict
from functools import partial

from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import SPACES
from games.agricola.rules.world import Farm
from tests.games.agricola import positions

EXAMPLES = defaultdict(list)
RULINGS = defaultdict(list)


def example(card):
    """The test plays the card's example. It takes no arguments, and fails if the card does nothing."""

    def mark(test):
        EXAMPLES[card].append(test)
        return test

    return mark


def ruling(card, *numbers):
    """The test proves these rulings of the card, counted from 1."""

    def mark(test):
        for number in numbers:
            RULINGS[card, number].append(test)
        return test

    return mark


def _standard(position, *arguments, **parts):
    farms = [value for value in parts.values() if isinstance(value, Farm)]
    cards = [*parts.get("cards", "").split(), *parts.get("hand", "").split()]
    cards += [card for farm in farms for card in (*farm.cards, *farm.hand)]
    spaces = [SPACES[space] for each in arguments if isinstance(each, str) for space in each.split()]
    least = [
        *(CARDS[card].face.players for card in cards),
        *(min(space.players, default=1) for space in spaces),
        *(seat + 1 for seat, name in enumerate(positions.NAMES) if name.lower() in parts),
    ]
    return position(*arguments, **{"variant": "standard", "players": max([2, *least]), **parts})


placing = partial(_standard, positions.placing)
at = partial(_standard, positions.at)
harvest = partial(_standard, positions.harvest)
