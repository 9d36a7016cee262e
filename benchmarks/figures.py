"""A row of the report, and the statistics behind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from statistics import median


@dataclass(frozen=True)
class Value:
    amount: float
    unit: str
    p99: float | None = None
    samples: int | None = None


def timing(milliseconds: Sequence[float]) -> Value:
    """The median. The p99 is by nearest rank, so it is a time that was seen: the worst, of fewer than 100."""
    ordered = sorted(milliseconds)
    return Value(median(ordered), "ms", ordered[ceil(len(ordered) * 99 / 100) - 1], len(ordered))


@dataclass(frozen=True)
class Target:
    bound: float
    is_floor: bool

    def admits(self, amount: float) -> bool:
        return amount >= self.bound if self.is_floor else amount <= self.bound


def at_most(bound: float) -> Target:
    return Target(bound, is_floor=False)


def at_least(bound: float) -> Target:
    return Target(bound, is_floor=True)


@dataclass(frozen=True)
class Baseline:
    name: str
    value: Value | None
    """None if it was left out of the run."""


@dataclass(frozen=True)
class Figure:
    name: str
    mode: str
    value: Value
    baseline: Baseline | None = None
    target: Target | None = None
    """For the ratio if there is a baseline, and otherwise for the value."""
    note: str = ""

    @property
    def ratio(self) -> float | None:
        if self.baseline is None or self.baseline.value is None:
            return None
        return self.value.amount / self.baseline.value.amount

    @property
    def met(self) -> bool | None:
        """None without a target, or without the baseline that it needs."""
        judged = self.ratio if self.baseline else self.value.amount
        return None if self.target is None or judged is None else self.target.admits(judged)
