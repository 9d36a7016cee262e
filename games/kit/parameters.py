"""The typed parameters of an offer. Each can list its values and draw one at random."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import TypeAlias

from msgspec import Struct

from games.kit.dice import Dice


class Choice(Struct, frozen=True):
    id: str
    label: str


class _Parameter(Struct, frozen=True, tag_field="kind"):
    name: str


class OneOf(_Parameter, frozen=True, tag="one_of"):
    choices: tuple[Choice, ...]

    def values(self) -> Iterator[str]:
        return (choice.id for choice in self.choices)

    def random(self, dice: Dice) -> str:
        return dice.pick(self.choices).id


class SomeOf(_Parameter, frozen=True, tag="some_of"):
    """A choice that may be taken twice is listed twice."""

    choices: tuple[Choice, ...]
    least: int
    most: int

    def values(self) -> Iterator[str]:
        for size in range(self.least, self.most + 1):
            for chosen in combinations(self.choices, size):
                yield " ".join(choice.id for choice in chosen)

    def random(self, dice: Dice) -> str:
        size = self.least + dice.roll(self.most - self.least + 1)
        return " ".join(choice.id for choice in dice.shuffled(self.choices)[:size])


class Number(_Parameter, frozen=True, tag="number"):
    least: int
    most: int
    step: int = 1

    def values(self) -> Iterator[str]:
        return map(str, range(self.least, self.most + 1, self.step))

    def random(self, dice: Dice) -> str:
        return str(dice.pick(range(self.least, self.most + 1, self.step)))


class Squares(_Parameter, frozen=True, tag="squares"):
    """Squares of a grid, named like `d4`. Each layout is one legal set of them."""

    layouts: tuple[tuple[str, ...], ...]

    def values(self) -> Iterator[str]:
        return map(" ".join, self.layouts)

    def random(self, dice: Dice) -> str:
        return " ".join(dice.pick(self.layouts))


class Arrangement(_Parameter, frozen=True, tag="order"):
    """All the choices, in any order."""

    choices: tuple[Choice, ...]

    def values(self) -> Iterator[str]:
        return map(" ".join, permutations(choice.id for choice in self.choices))

    def random(self, dice: Dice) -> str:
        return " ".join(choice.id for choice in dice.shuffled(self.choices))


Parameter: TypeAlias = OneOf | SomeOf | Number | Squares | Arrangement
