"""A card is its face and its powers. `catalogue.py` fills `CARDS`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from games.agricola.rules.faces import Face
from games.agricola.rules.goods import spoken
from games.kit import listed

if TYPE_CHECKING:
    from games.agricola.rules.powers.power import Power


@dataclass(frozen=True, eq=False)
class Card:
    id: str
    name: str
    face: Face
    powers: tuple["Power", ...]

    @cached_property
    def full_name(self) -> str:
        """Tells it from another card of the same name."""
        twins = sum(other.name == self.name for other in CARDS.values())
        return f"{self.name} ({spoken(self.face.cost)})" if twins > 1 else self.name

    @property
    def reminder(self) -> str:
        """For a refusal that the card's own words explain best."""
        return f"The {self.name} says: “{self.face.text}”"

    @cached_property
    def occupations(self) -> int:
        """How many it counts as, for other cards."""
        return (self.face.kind == "occupation") + sum(power.extra_occupations() for power in self.powers)

    @cached_property
    def changes_prices(self) -> bool:
        return any(power.answers("base_prices", "discounts", "swaps") for power in self.powers)

    @cached_property
    def scores_for_anyone(self) -> bool:
        return any(power.answers("points_for_anyone") for power in self.powers)


CARDS: dict[str, Card] = {}


def named(cards: Iterable[str], conjunction: str = "and") -> str:
    return listed((f"the {CARDS[card].name}" for card in cards), conjunction)


def thanks_to(cards: Iterable[str]) -> str:
    """It goes at the end of a sentence."""
    helpers = list(dict.fromkeys(cards))
    return f", thanks to {named(helpers)}" if helpers else ""
