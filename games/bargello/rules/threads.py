"""Threads: counted in heaps, or lined up in a tray with two ends."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import chain, zip_longest
from typing import NamedTuple, TypeAlias

from games.bargello.rules.components import COLOURS, Colour
from games.kit import Dice, IllegalMove, Move, counted, icon

Heap: TypeAlias = dict[Colour, int]
"""A count for each of the six colours, in colour order."""


class End(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def other(self) -> "End":
        return End.RIGHT if self is End.LEFT else End.LEFT


COLOUR_NAMES = {colour: colour.value for colour in COLOURS}
END_NAMES = {end: end.value for end in End}


class Gain(NamedTuple):
    colour: Colour
    end: End

    def __str__(self) -> str:
        return f"{self.colour} {self.end}"


def heap(threads: Iterable[Colour] = ()) -> Heap:
    counts = dict.fromkeys(COLOURS, 0)
    add(counts, threads)
    return counts


def spread(counts: Heap) -> list[Colour]:
    return [colour for colour in COLOURS for _ in range(counts[colour])]


def total(counts: Heap) -> int:
    return sum(counts.values())


def present(counts: Heap) -> list[Colour]:
    return [colour for colour in COLOURS if counts[colour]]


def in_colour_order(threads: Iterable[Colour]) -> list[Colour]:
    return spread(heap(threads))


def add(counts: Heap, threads: Iterable[Colour]) -> None:
    for colour in threads:
        counts[colour] += 1


def remove(counts: Heap, threads: Iterable[Colour]) -> None:
    for colour in threads:
        counts[colour] -= 1


def draw(bag: Heap, count: int, dice: Dice) -> list[Colour]:
    threads = spread(bag)
    drawn = [threads.pop(dice.roll(len(threads))) for _ in range(count)]
    remove(bag, drawn)
    return drawn


def require(counts: Heap, threads: Iterable[Colour], place: str) -> None:
    for colour, wanted in heap(threads).items():
        if wanted > counts[colour]:
            has = f"only {counts[colour]}" if counts[colour] else "no"
            raise IllegalMove(f"{place} has {has} {colour}; you asked for {wanted}.")


def with_gains(tray: Sequence[Colour], gains: Iterable[Gain]) -> list[Colour]:
    result = list(tray)
    for colour, end in gains:
        result.insert(0 if end is End.LEFT else len(result), colour)
    return result


def read_gains(move: Move, until: str | None = None) -> list[Gain]:
    gains = []
    while move.peek() not in (None, until):
        colour = move.one_of(COLOUR_NAMES, "a colour")
        gains.append(Gain(colour, move.one_of(END_NAMES, f"an end for the {colour} thread")))
    return gains


def written(parts: Iterable[object]) -> str:
    return " ".join(map(str, parts))


def shown(threads: Iterable[Colour]) -> str:
    """Threads as they stand in a sentence of the log."""
    return " ".join(icon(f"thread-{colour}", colour) for colour in threads)


def threads_counted(count: int) -> str:
    return counted(count, "thread")


def even_mix(waiting: Heap) -> list[Colour]:
    in_turn = zip_longest(*([colour] * count for colour, count in waiting.items()))
    return [colour for colour in chain.from_iterable(in_turn) if colour]
