"""Everything on the table, secrets included. Decks and piles list their top card first."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

from games.bargello.rules.components import BOX, Colour
from games.bargello.rules.threads import Heap
from games.kit import Dice


class Area(StrEnum):
    FACTORY = "A"
    COMMISSIONS = "B"
    SHOP = "C"
    UPGRADES = "D"
    WORKSHOP = "E"

    @property
    def printed_name(self) -> str:
        return BOX.areas[self]


_AREAS = {area.value: area for area in Area}


class Phase(StrEnum):
    SETUP = "setup"
    SELECTION = "selection"
    EXECUTION = "execution"
    OVER = "over"


class Ending(StrEnum):
    SIXTH_TAPESTRY = "sixth_tapestry"
    STALL = "stall"
    ROUND_LIMIT = "round_limit"


class Player(Struct):
    tray: list[Colour]
    commissions: list[str]
    hand: list[str] = []
    tapestries: list[str] = []
    equipment: list[str] = []
    arranged: list[Colour] | None = None
    """The order chosen for the starting tray, kept secret until everyone has chosen."""
    drawn: list[str] = []
    """Commissions drawn, of which one is yet to be kept."""


class Slot(Struct):
    card: str
    threads: list[Colour] = []


class World(Struct):
    revision: int
    dice: Dice
    players: list[Player]
    first: int
    bag: Heap
    shop: Heap
    waiting: Heap
    lodged: Heap
    outlet: Heap
    row: list[Slot]
    tapestry_deck: list[str]
    commission_deck: list[str]
    equipment_deck: list[str]
    upgrades: list[str | None]
    """The face-up equipment, in fill order."""
    commission_pile: list[str] = []
    equipment_discards: list[str] = []
    round: int = 1
    phase: Phase = Phase.SETUP
    workers: dict[str, int] = {}
    """The seat on each occupied space, such as "E2"."""
    acting: str | None = None
    idle: bool = True
    """Nobody has taken a card or constructed a tapestry in this round."""
    idle_rounds: int = 0
    ending: Ending | None = None

    def occupied(self, area: Area) -> list[str]:
        return sorted(space for space in self.workers if space[0] == area)

    def still_to_act(self) -> list[str]:
        """Spaces sort in the order of execution."""
        return sorted(space for space in self.workers if space > (self.acting or ""))


def area_of(space: str) -> Area:
    return _AREAS[space[0]]


@cache
def open_spaces(players: int) -> tuple[str, ...]:
    counts = BOX.players[players].spaces
    return tuple(f"{area}{number}" for area in Area for number in range(1, counts[area] + 1))


def empty_spaces(players: int, workers: dict[str, int]) -> list[str]:
    return [space for space in open_spaces(players) if space not in workers]


def workers_in_play(players: int) -> int:
    return players * BOX.players[players].workers
