"""The hooks through which a card changes the game. The engine never asks for a card by name."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

from games.agricola.rules.components import BOX, Do, Part, Renovation
from games.agricola.rules.goods import Good, Goods
from games.agricola.rules.housing import Herd, Pen
from games.agricola.rules.tableau import Tableau
from games.agricola.rules.terms import Deed, Haul, Plowshare, Purchase, Rate, Tally
from games.agricola.rules.world import Task

if TYPE_CHECKING:
    from games.agricola.rules.farmer import Farmer


class Power(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One thing that a card does. A subclass is a mechanism, and its fields are the figures in the data.

    `me` is the card's owner. A hook changes nothing itself: it gives figures, or tasks to carry out.
    Prices and rates are remembered by the cards in play, so their hooks see nothing else of the farm.
    """

    card: str

    def task(self, me: "Farmer", *parts: Part, optional: bool = False) -> Task:
        """One of these parts. With only one, and no choice in it, it is done unasked."""
        return Task(me.seat, self.card, parts, optional, one_only=True)

    def gain(self, me: "Farmer", *one_of: Goods) -> Task:
        return self.task(me, *(Part("take", goods) for goods in one_of))

    def tally(self, me: "Farmer") -> int:
        return me.farm.tallies.get(self.card, 0)

    def answers(self, *hooks: str) -> bool:
        """Whether the mechanism overrides any of them."""
        return any(getattr(type(self), hook) is not getattr(Power, hook) for hook in hooks)

    # The card itself

    def on_play(self, me: "Farmer") -> Iterable[Task]:
        return ()

    def stays(self, me: "Farmer") -> bool:
        """Whether it stays in play if it is played now."""
        return True

    def counts(self, me: "Farmer", deed: Deed) -> int:
        """What the owner's deed adds to the card's tally, once `after_deed` has been asked."""
        return 0

    def status(self, me: "Farmer") -> str:
        """What its tally means now, in a few words."""
        return ""

    # Placing people

    def at_round_start(self, me: "Farmer") -> Iterable[Task]:
        return ()

    def keeps_at_home(self, rival: "Farmer") -> int:
        """How many of another player's people are not placed in the round that is starting."""
        return 0

    def shares_space(self, space: str) -> bool:
        """Whether the owner may join another player's person there."""
        return False

    # Actions

    def hauls(self, me: "Farmer", space: str, hauls: list[Haul]) -> list[Haul]:
        return hauls

    def plowshares(self, me: "Farmer", source: str) -> Iterable[Plowshare]:
        return ()

    def grows(self) -> Good | None:
        """The crop for which the card is a field."""
        return None

    def extra_sown(self, crop: Good) -> int:
        return 0

    def renovations(self, me: "Farmer", source: str) -> Iterable[Renovation]:
        return ()

    def after_deed(self, me: "Farmer", deed: Deed) -> Iterable[Task]:
        """It may be any player's deed."""
        return ()

    def at_will(self, me: "Farmer") -> Iterable[Part]:
        """What the owner may do at any time, without a person."""
        return ()

    def grants(self) -> Do | None:
        """The kind of action that `at_will` gives, or "convert" for a rate that holds only at times."""
        return None

    # Playing other cards

    def from_hand(self, rival: "Farmer", deed: Deed) -> Iterable[Task]:
        """Wherever the card is, it is asked this about each player but the doer, since any might hold it."""
        return ()

    def extra_occupations(self) -> int:
        """How many more than one it counts as."""
        return 0

    def before_occupation(self) -> Goods:
        return {}

    def sells_as_minor(self, major: str) -> bool:
        return False

    def another_card(self, me: "Farmer", deed: Deed) -> Iterable[Task]:
        """The owner's person has played a card, and all that it brought about is done."""
        return ()

    # Prices: each base price, less every discount, and then with any swaps

    def base_prices(self, purchase: Purchase) -> Iterable[Goods]:
        return ()

    def discounts(self, purchase: Purchase, price: Goods) -> Iterable[Goods]:
        """Any one of these comes off."""
        return ()

    def swaps(self, purchase: Purchase, price: Goods) -> Iterable[Goods]:
        """What may be paid in its place."""
        return ()

    def free_fences(self) -> int:
        """Beyond the first of an action."""
        return 0

    # Food

    def any_time_rates(self, tableau: Tableau) -> Iterable[Rate]:
        return ()

    def feeding_rates(self) -> Iterable[Rate]:
        return ()

    def baking_rates(self) -> Iterable[Rate]:
        return ()

    def improve_rates(self, rates: list[Rate]) -> list[Rate]:
        return rates

    # Animals

    def more_pens(self) -> Iterable[Pen]:
        return ()

    def improve_pens(self, pens: tuple[Pen, ...]) -> tuple[Pen, ...]:
        """The result must not depend on the order in which cards are asked."""
        return pens

    # The harvest

    def in_field_phase(self, me: "Farmer", reaped: Mapping[str, Good]) -> Iterable[Task]:
        """`reaped` is by field."""
        return ()

    def before_feeding(self, me: "Farmer") -> Iterable[Task]:
        return ()

    def appetites(self, appetites: list[int]) -> list[int]:
        """The food that each person eats, adults first."""
        return appetites

    def young(self, me: "Farmer", young: Herd) -> Herd:
        return young

    # The end

    def before_scoring(self, me: "Farmer") -> Iterable[Task]:
        return ()

    def points(self, me: "Farmer") -> int:
        return 0

    def points_for_pad(self, me: "Farmer", pad: Mapping[str, Tally]) -> int:
        """`pad` has every line but the bonus."""
        return 0

    def points_for_anyone(self, player: "Farmer") -> int:
        """Whoever owns the card."""
        return 0


class Timed(Power, frozen=True, kw_only=True):
    """A mechanism that the data may confine to some rounds."""

    from_round: int = 1
    until_round: int = BOX.game.rounds

    def is_due(self, me: "Farmer") -> bool:
        return self.from_round <= me.world.round <= self.until_round
