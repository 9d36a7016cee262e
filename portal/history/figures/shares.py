from dataclasses import dataclass


@dataclass(frozen=True)
class Share:
    """A rate that keeps its sample size."""

    count: float
    of: int

    @property
    def fraction(self) -> float:
        return self.count / self.of if self.of else 0

    @property
    def percent(self) -> int:
        """Only all is 100, and only none is 0."""
        nearest = int(100 * self.fraction + 0.5)
        return min(max(nearest, 1), 99) if 0 < self.fraction < 1 else nearest
