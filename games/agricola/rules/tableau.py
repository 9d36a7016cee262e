"""The cards that one player has in play, and what follows from them alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from games.agricola.rules.cards import Card
from games.agricola.rules.components import BOX, Do
from games.agricola.rules.goods import Goods

if TYPE_CHECKING:
    from games.agricola.rules.powers.power import Power


@dataclass(frozen=True, eq=False)
class Tableau:
    """The same cards give the same tableau for as long as it is remembered, so it is a cheap key."""

    cards: tuple[Card, ...]
    powers: tuple["Power", ...]
    improvements: tuple[Card, ...]
    occupations: int
    printed_points: int

    @cached_property
    def for_prices(self) -> "Tableau":
        """Only the cards that change a price. Most farms have none, and so share their answers."""
        return tableau_of(tuple(card for card in self.cards if card.changes_prices))

    @cached_property
    def scoring(self) -> tuple["Power", ...]:
        hooks = ("points", "points_for_pad", "points_for_anyone")
        return tuple(power for power in self.powers if power.answers(*hooks))

    @cached_property
    def granting(self) -> tuple["Power", ...]:
        return tuple(power for power in self.powers if power.grants())

    @cached_property
    def grants(self) -> Mapping[Do, tuple[str, ...]]:
        """Each kind of action that the cards allow at times, with their words for a refusal to quote."""
        found: dict[Do, tuple[str, ...]] = {}
        for card in self.cards:
            for do in dict.fromkeys(filter(None, (power.grants() for power in card.powers))):
                found[do] = (*found.get(do, ()), card.reminder)
        return found

    @cached_property
    def before_occupation(self) -> Mapping[str, Goods]:
        """What each card gives before an occupation is paid for."""
        return {power.card: goods for power in self.powers if (goods := power.before_occupation())}

    @cached_property
    def sold_as_minor(self) -> frozenset[str]:
        """The major improvements that may be bought wherever a minor one is played."""
        sellers = [power for power in self.powers if power.answers("sells_as_minor")]
        majors = (face.id for face in BOX.major_improvements)
        return frozenset(major for major in majors if any(power.sells_as_minor(major) for power in sellers))


@lru_cache(maxsize=1024)
def tableau_of(cards: tuple[Card, ...]) -> Tableau:
    return Tableau(
        cards=cards,
        powers=tuple(power for card in cards for power in card.powers),
        improvements=tuple(card for card in cards if card.face.kind != "occupation"),
        occupations=sum(card.occupations for card in cards),
        printed_points=sum(card.face.vp for card in cards),
    )
