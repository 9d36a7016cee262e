"""Everything on the table, secrets included."""

from enum import StrEnum

from msgspec import Struct

from games.florence.rules.components import (
    BOX,
    BUILDER,
    BUILDINGS,
    JESTER,
    LANDSCAPES,
    PRESTIGE,
    RECRUITING,
    Action,
    BuilderLevel,
    Deck,
)
from games.kit import Dice


class Phase(StrEnum):
    SETUP = "setup"
    AUCTION = "auction"
    ACTIONS = "actions"
    OVER = "over"


class Source(StrEnum):
    """Where prestige points come from during play."""

    START = "start"
    WORKS = "works"
    BEST_WORK = "best_work"
    BUILDINGS = "buildings"
    LANDSCAPES = "landscapes"
    BUILDERS = "builders"
    SOLD = "sold"


class Tile(Struct, frozen=True):
    kind: str
    squares: tuple[str, ...]


class Auction(Struct, frozen=True):
    stack: str
    price: int
    leader: int
    spoke: int
    """The seat that last bid or passed."""
    passed: tuple[int, ...] = ()

    @property
    def next_price(self) -> int:
        return self.price + BOX.auction.increment


class Sale(Struct, frozen=True):
    seat: int
    price: int


class Player(Struct):
    florins: int
    earned: dict[Source, int] = {}
    """The prestige points, by source. Those sold count against the rest."""
    tiles: list[Tile] = []
    jesters: int = 0
    builders: int = 0
    freedoms: list[str] = []
    hand: list[str] = []
    """Professions."""
    recruiting: int = 0
    """Unused recruiting cards."""
    bonus: list[str] = []
    prestige: list[str] = []
    works: list[str] = []
    """The player's table: professions, and `recruiting` in the place of each that was taken."""
    drawn: list[str] = []
    """The cards being chosen from. After the opening choice, the one given back, until all have chosen."""
    drawing: Deck | None = None
    out: bool = False
    """Has bought or declined in this round's auctions."""
    best_work: int = 0
    """The highest work value of this round."""

    @property
    def points(self) -> int:
        return sum(self.earned.values())

    @property
    def buildings(self) -> list[str]:
        return [tile.kind for tile in self.tiles if tile.kind in BUILDINGS]

    @property
    def landscapes(self) -> list[str]:
        return [tile.kind for tile in self.tiles if tile.kind in LANDSCAPES]

    @property
    def empty_squares(self) -> int:
        return BOX.grid.free_squares - sum(len(tile.squares) for tile in self.tiles)

    @property
    def builder_level(self) -> BuilderLevel:
        return BOX.builder_levels[self.builders]

    def owns(self, kind: str) -> bool:
        return any(tile.kind == kind for tile in self.tiles)

    def score(self, source: Source, points: int) -> None:
        if points:
            self.earned[source] = self.earned.get(source, 0) + points

    def lay(self, tile: Tile) -> int:
        """Gives the points that the tile scored."""
        if tile.kind in BUILDINGS:
            source, points = Source.BUILDINGS, BOX.points.building
        else:
            source, points = Source.LANDSCAPES, BOX.points.repeat_landscape * self.owns(tile.kind)
        self.tiles.append(tile)
        self.score(source, points)
        return points

    def take_on(self, stack: str) -> int:
        """A jester, a builder or a recruiting card. Gives the points that it scored."""
        self.jesters += stack == JESTER
        self.builders += stack == BUILDER
        self.recruiting += stack == RECRUITING
        points = self.builder_level.pp_on_reaching if stack == BUILDER else 0
        self.score(Source.BUILDERS, points)
        return points

    def cards_from(self, deck: Deck) -> list[str]:
        return {Deck.PROFESSION: self.hand, Deck.BONUS: self.bonus, Deck.PRESTIGE: self.prestige}[deck]


class World(Struct):
    revision: int
    dice: Dice
    players: list[Player]
    first: int
    """The start player of this round."""
    supply: dict[str, int]
    """Tiles, freedoms, jesters, builders and recruiting cards."""
    decks: dict[Deck, list[str]]
    """Top card first."""
    spent_bonus: list[str] = []
    round: int = 1
    phase: Phase = Phase.SETUP
    auction: Auction | None = None
    sales: dict[str, Sale] = {}
    """The stacks that have sold this round."""
    unplaced: str | None = None
    """A landscape that has been won and not yet placed."""
    acting: int | None = None
    """Whose turn it is in the action phase."""
    taken: list[Action] = []
    """The actions of that turn so far."""

    @property
    def minimum(self) -> int:
        """The work value that this round asks for."""
        return BOX.rounds[self.round - 1].min_wv

    @property
    def actions_left(self) -> int:
        return BOX.game.actions_per_turn - len(self.taken)

    @property
    def best_work(self) -> int:
        """The highest work value of this round so far."""
        return max(player.best_work for player in self.players)

    @property
    def is_last_turn(self) -> bool:
        """The end of this turn ends the game, which shows the prestige cards."""
        return self.round == BOX.game.rounds and self.acting == self.clockwise(self.first)[-1]

    def clockwise(self, start: int) -> list[int]:
        """Every seat, beginning with `start`."""
        count = len(self.players)
        return [(start + step) % count for step in range(count)]

    def rivals(self, seat: int) -> list[Player]:
        return [player for each, player in enumerate(self.players) if each != seat]

    def left_in(self, stack: str) -> int:
        return len(self.decks[Deck.PRESTIGE]) if stack == PRESTIGE else self.supply[stack]
