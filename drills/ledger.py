"""What the players have sent, and what they were told."""

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Move:
    table: int
    seat: int
    token: str
    text: str = field(compare=False)
    """What is stored is its canonical form, so only the token tells which move it is."""


class Attempt(NamedTuple):
    """One request that carried a move."""

    sent_at: float
    seconds: float
    by_form: bool
    acknowledged: bool


@dataclass
class Ledger:
    """Every table's thread appends to it."""

    tables: list[int] = field(default_factory=list)
    sent: list[Move] = field(default_factory=list)
    acknowledged: list[Move] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    on_their_way: list[float] = field(default_factory=list)
    """When each attempt was sent that has no answer yet."""
    surprises: list[str] = field(default_factory=list)
    """Answers that no player should have got, whatever was broken."""

    def attempts_between(self, start: float, end: float) -> list[Attempt]:
        return [attempt for attempt in self.attempts if start <= attempt.sent_at <= end]
