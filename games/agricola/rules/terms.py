"""What passes between the engine and a card's hooks."""

from typing import Literal, NamedTuple

from msgspec import Struct

from games.agricola.rules.components import SPACES, Do, Part
from games.agricola.rules.faces import Face
from games.agricola.rules.goods import Good, Goods, Material, total


class Deed(NamedTuple):
    """An action that has just been carried out."""

    seat: int
    part: Part
    source: str
    """The space or the card that allowed it."""
    goods: Goods = {}
    """What was taken, sown, baked, converted or repaid. A good that was all left behind is 0."""
    pieces: int = 0
    """How many rooms, stables, fields, fences or trades."""
    played: Face | None = None
    used: str = ""
    """The card of which a use was spent."""

    @property
    def do(self) -> Do:
        return self.part.do

    @property
    def by_person(self) -> bool:
        return self.source in SPACES

    @property
    def is_taking(self) -> bool:
        return self.do in ("collect", "take", "choose_resources")


class Haul(NamedTuple):
    """One way to collect from an accumulating space."""

    taken: Goods
    """From the pile. The rest stays there."""
    extra: Goods = {}
    fees: dict[int, int] = {}
    """Food for other seats."""
    thanks: tuple[str, ...] = ()

    @property
    def goods(self) -> Goods:
        return total([self.taken, self.extra])


class Rate(NamedTuple):
    """One way to turn a good into food."""

    good: Good
    food: int
    most: int | None = None
    """In one bake or one feeding. None for no limit."""
    card: str = ""
    on_fire: bool = False
    """The card is a Fireplace or a Cooking Hearth."""
    raised_by: str = ""
    paired_by: str = ""
    """A card that adds 1 food for each two pieces of a batch that go at such rates."""


class Purchase(Struct, frozen=True):
    """What a price is for: one room, stable, renovation or card, or all the fences of one action."""

    what: Literal["room", "stable", "renovation", "fences", "improvement", "occupation"]
    card: str = ""
    material: Material | None = None
    """Of the room, or of the house once it is renovated."""


class Plowshare(NamedTuple):
    """A way to plow more fields in one action."""

    card: str
    fields: int
    cost: Goods
    spends_a_use: bool
    """Only one of these serves in an action."""


class Tally(Struct, frozen=True):
    """A line of the scoring pad."""

    number: int
    points: int
