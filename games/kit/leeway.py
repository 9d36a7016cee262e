"""How an easy bot errs: by settling for a move that is nearly the best."""

from collections.abc import Mapping
from typing import NamedTuple

from games.kit.dice import Dice, Item


class Leeway(NamedTuple):
    choices: int
    """How many of the best are in the running."""
    loss: int
    """How far behind the best one of them may be."""

    def pick(self, worths: Mapping[Item, int], dice: Dice) -> Item:
        best = sorted(worths, key=worths.__getitem__, reverse=True)[: self.choices]
        return dice.pick([each for each in best if worths[each] >= worths[best[0]] - self.loss])
