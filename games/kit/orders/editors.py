"""The controls with which a player puts an order together. Each holds the draft that it leads to.

Labels may hold the marks that `icon` makes. An empty draft makes a control that cannot be pressed.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

Item = TypeVar("Item")


class Chip(NamedTuple):
    label: str
    draft: str
    picked: bool | None = None
    """Whether it is lit. None for one that never is, such as a choice to add to a ranking."""


class Chips(NamedTuple):
    label: str
    chips: Sequence[Chip]


class Stepper(NamedTuple):
    label: str
    value: str
    less: str
    more: str

    @classmethod
    def between(
        cls, label: str, count: int, least: int, most: int, draft_with: Callable[[int], str]
    ) -> "Stepper":
        less = draft_with(count - 1) if count > least else ""
        return cls(label, str(count), less, draft_with(count + 1) if count < most else "")

    @classmethod
    def ceiling(
        cls, label: str, ceiling: int | None, highest: int, draft_with: Callable[[int | None], str]
    ) -> "Stepper":
        """From 1 to `highest`, and then None for all."""
        if not ceiling:
            return cls(label, "all", draft_with(highest), "")
        less = draft_with(ceiling - 1) if ceiling > 1 else ""
        return cls(label, str(ceiling), less, draft_with(ceiling + 1 if ceiling < highest else None))


class Rank(NamedTuple):
    label: str
    earlier: str
    removed: str
    details: Sequence[Chips | Stepper] = ()


class Ranking(NamedTuple):
    label: str
    ranks: Sequence[Rank]

    @classmethod
    def of(
        cls,
        label: str,
        items: Sequence[Item],
        name: Callable[[Item], str],
        draft_with: Callable[[list[Item]], str],
        details: Callable[[int], Sequence[Chips | Stepper]] = lambda place: (),
    ) -> "Ranking":
        """`draft_with` writes the draft for the items in another order, or with one left out."""
        ranks = []
        for place, item in enumerate(items):
            others = [*items[:place], *items[place + 1 :]]
            earlier = draft_with([*others[: place - 1], item, *others[place - 1 :]]) if place else ""
            ranks.append(Rank(name(item), earlier, draft_with(others), details(place)))
        return cls(label, ranks)


Control: TypeAlias = Chips | Stepper | Ranking


class Editor(NamedTuple):
    title: str
    controls: Sequence[Control]
    order: str = ""
    """What the button sets, from the word "order" on. Empty until the draft is whole."""
    hint: str = ""
    """What to do next, shown until then."""
