"""The geometry of a line chart. Places are percentages, so that it fits any width and its text stays put."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor
from typing import NamedTuple

_MOST_LEVELS = 6


class Series(NamedTuple):
    name: str
    colour: int
    """That of a seat, from 1. It also picks the line's dashes."""
    points: Sequence[tuple[float, float]]
    """At least one, from left to right."""


class Tick(NamedTuple):
    at: str
    label: str


class Line(NamedTuple):
    name: str
    colour: int
    points: str
    end_x: str
    end_y: str


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    levels: list[Tick]
    marks: list[Tick]


def line_chart(
    series: Sequence[Series], marks: Sequence[tuple[float, str]] = (), least_span: float = 0
) -> Chart:
    """`marks` label places along the bottom. With `least_span`, a small change looks small."""
    xs, ys = zip(*(point for each in series for point in each.points), strict=True)
    margin = max(least_span - (max(ys) - min(ys)), 0) / 2
    left, right, levels = min(xs), max(xs), _levels(min(ys) - margin, max(ys) + margin)

    def across(x: float) -> str:
        return f"{100 * (x - left) / (right - left) if right > left else 50:.1f}"

    def down(y: float) -> str:
        return f"{100 * (levels[-1] - y) / (levels[-1] - levels[0]):.1f}"

    lines = [
        Line(name, colour, " ".join(f"{across(x)},{down(y)}" for x, y in points), across(x), down(y))
        for name, colour, points in series
        for x, y in points[-1:]
    ]
    return Chart(
        lines,
        [Tick(down(level), str(level).replace("-", "−")) for level in levels],
        [Tick(across(x), label) for x, label in marks],
    )


def _levels(low: float, high: float) -> range:
    """Round numbers that take in both."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) < _MOST_LEVELS)
    lowest = floor(low / step)
    return range(lowest * step, max(ceil(high / step), lowest + 1) * step + 1, step)
