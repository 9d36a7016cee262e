"""Everything on the table, secrets included."""

from enum import StrEnum
from functools import cache

from msgspec import Struct, field
from msgspec.structs import replace

from games.agricola.rules.components import BOX, SPACES, Part, Space, Variant
from games.agricola.rules.goods import GOODS, Good, Goods, Material
from games.agricola.rules.yard import Yard


class Phase(StrEnum):
    DRAFT = "draft"
    """Hands are being chosen, before the first round."""
    WORK = "work"
    FIELDS = "fields"
    FEEDING = "feeding"
    """Each farm breeds as soon as it has fed."""
    OVER = "over"


class Crop(Struct, frozen=True):
    good: Good
    count: int


class Promise(Struct, frozen=True):
    round: int
    goods: Goods
    card: str


class Task(Struct, frozen=True, omit_defaults=True):
    """Something that a space or a card has a player do: any of the parts, each at most once."""

    seat: int
    source: str
    """The space or the card."""
    parts: tuple[Part, ...]
    optional: bool = False
    one_only: bool = False


class Farm(Struct):
    stock: Goods = field(default_factory=lambda: dict.fromkeys(GOODS, 0))
    """The supply and the animals. Crops on fields are not in it."""
    yard: Yard = Yard()
    crops: dict[str, Crop] = {}
    """By field, which is a square or a card. An empty field is not here."""
    house: Material = BOX.setup.house
    people: int = BOX.setup.people
    newborn: int = 0
    """Of the people, those born in this round."""
    at_home: int = 0
    """People who have yet to be placed in this round."""
    cards: list[str] = []
    """In play, in the order played."""
    tallies: dict[str, int] = {}
    """What each of them has counted, such as the uses spent."""
    used: list[str] = []
    """A card for each exchange or trade that it has made in this feeding phase."""
    hand: list[str] = []
    packs: list[list[str]] = []
    """The cards waiting at this seat in a draft. The player sees only the first pack."""
    promises: list[Promise] = []
    begging: int = 0
    fed: bool = False
    """Has fed in this harvest, and so is in its breeding phase."""

    def copy(self) -> "Farm":
        return replace(
            self,
            stock=dict(self.stock),
            crops=dict(self.crops),
            cards=list(self.cards),
            tallies=dict(self.tallies),
            used=list(self.used),
            hand=list(self.hand),
            packs=list(map(list, self.packs)),
            promises=list(self.promises),
        )

    def growing(self, good: Good) -> int:
        return sum(crop.count for crop in self.crops.values() if crop.good == good)

    def gain(self, goods: Goods) -> None:
        for good, count in goods.items():
            self.stock[good] += count

    def lose(self, goods: Goods) -> None:
        for good, count in goods.items():
            self.stock[good] -= count


class World(Struct):
    revision: int
    variant: Variant
    farms: list[Farm]
    start_player: int
    """Who holds the token, and so starts the next round."""
    deck: list[str]
    """The round cards still face down, the next one first."""
    majors: list[str]
    """The major improvements on offer."""
    opened: list[str] = []
    """The round cards turned over."""
    piles: dict[str, Goods] = {}
    """What lies on each accumulating space."""
    workers: dict[str, tuple[int, ...]] = {}
    """Whose people stand on each occupied space."""
    gone: list[str] = []
    """The hand cards that everyone knows to be out of the game."""
    round: int = 0
    phase: Phase = Phase.DRAFT
    placing: int | None = None
    """Whose placement it is in the work phase."""

    def copy(self) -> "World":
        return replace(
            self,
            farms=[farm.copy() for farm in self.farms],
            deck=list(self.deck),
            majors=list(self.majors),
            opened=list(self.opened),
            piles={space: dict(pile) for space, pile in self.piles.items()},
            workers=dict(self.workers),
            gone=list(self.gone),
        )

    @property
    def is_solo(self) -> bool:
        return len(self.farms) == 1

    @property
    def spaces(self) -> list[Space]:
        """Those in play."""
        added = [card for farm in self.farms for card in farm.cards if card in SPACES]
        return [*board_spaces(len(self.farms), self.variant), *map(SPACES.__getitem__, self.opened + added)]

    @property
    def next_harvest(self) -> int:
        """The round that it follows, which may be this one."""
        return next(each for each in BOX.game.harvest_after_rounds if each >= self.round)

    @property
    def is_last_round(self) -> bool:
        return self.round == BOX.game.rounds

    def gathers(self, space: Space) -> Goods:
        """What the space gains each round."""
        return BOX.solo.accumulate.get(space.id, space.accumulate) if self.is_solo else space.accumulate

    def seats_from(self, start: int) -> list[int]:
        """Clockwise."""
        first = start % len(self.farms)
        return [*range(first, len(self.farms)), *range(first)]

    def next_to_place(self) -> int | None:
        """The start player's token may move during a round, and the order goes on regardless."""
        start = self.start_player if self.placing is None else self.placing + 1
        return next((seat for seat in self.seats_from(start) if self.farms[seat].at_home), None)


@cache
def board_spaces(players: int, variant: Variant) -> tuple[Space, ...]:
    return tuple(
        space
        for space in BOX.spaces
        if space.origin != "round_card" and players in space.players and variant in space.games
    )


def round_cards(stage: int) -> list[str]:
    return [space.id for space in BOX.spaces if space.stage == stage]
