"""An errand is the one thing that the player is putting together: its controls, and the move so far."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from games.agricola.board.desk import Trial
from games.agricola.rules.goods import Good, Goods
from games.agricola.rules.yard import Area
from games.kit import Press

if TYPE_CHECKING:
    from games.agricola.board.cards import Shown


@dataclass(frozen=True)
class Pick:
    """One of a row of buttons."""

    label: str
    press: Press | None
    detail: str = ""
    icons: tuple[str, ...] = ()
    goods: Goods = field(default_factory=dict, hash=False)
    """Drawn in place of the label."""
    paid: Goods = field(default_factory=dict, hash=False)
    """Drawn before them."""

    @property
    def spoken(self) -> str:
        return f"{self.label} {self.detail}".strip()


@dataclass(frozen=True)
class Stepper:
    good: Good
    label: str
    held: int
    detail: str
    count: int
    fewer: Press | None
    more: Press | None


@dataclass(frozen=True)
class Note:
    tone: str
    """`good`, `warn` or nothing."""
    lead: str
    text: str = ""


@dataclass(frozen=True)
class Sketch:
    """What is drawn on the farm in gold. It need not be legal."""

    rooms: Area = ()
    stables: Area = ()
    fields: Area = ()
    sown: dict[str, Good] = field(default_factory=dict, hash=False)
    pastures: tuple[Area, ...] = ()
    """The last is the one being drawn."""

    @property
    def is_blank(self) -> bool:
        return not (self.rooms or self.stables or self.fields or self.sown or any(self.pastures))


@dataclass(frozen=True)
class Errand:
    label: str = ""
    """What the red button says."""
    trial: Trial = field(default_factory=Trial)
    title: str = ""
    hint: str = ""
    squares: dict[str, Press] = field(default_factory=dict)
    sketch: Sketch = field(default_factory=Sketch)
    picks: tuple[Pick, ...] = ()
    steppers: tuple[Stepper, ...] = ()
    notes: tuple[Note, ...] = ()
    cards: tuple["Shown", ...] = ()
    """To choose among. They have a sheet of their own."""
    pastures: tuple[Pick, ...] = ()
    another_pasture: Press | None = None
    fences: tuple[str, ...] = ()
    """The player's fences, each `built`, `new`, `spare` or `over` the limit."""
    is_meal: bool = False

    @property
    def has_controls(self) -> bool:
        return bool(self.squares or self.picks or self.steppers or self.notes)

    @property
    def fences_used(self) -> int:
        return len(self.fences) - self.fences.count("spare")


def verdict(trial: Trial, if_legal: str) -> tuple[Note, ...]:
    if trial.refusal:
        return (Note("warn", "Not yet.", trial.refusal),)
    return (Note("good", "Legal.", if_legal),) if trial.move else ()


def stepped(goods: Goods, good: Good, step: int) -> Goods:
    return {**goods, good: goods.get(good, 0) + step}
