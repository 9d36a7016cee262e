"""The printed components: tiles, cards and figures, as `data/florence.toml` gives them."""

from enum import StrEnum
from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct


class Action(StrEnum):
    """The values are the verbs of the moves."""

    WORK = "work"
    BUILD = "build"
    PROFESSION = "profession"
    FREEDOM = "freedom"
    BONUS = "bonus"


class Deck(StrEnum):
    PROFESSION = "profession"
    BONUS = "bonus"
    PRESTIGE = "prestige"


class Counter(StrEnum):
    """What bonus and prestige cards count."""

    BUILDINGS = "buildings"
    LARGE_BUILDINGS = "large_buildings"
    MEDIUM_BUILDINGS = "medium_buildings"
    SMALL_BUILDINGS = "small_buildings"
    BUILDING_SIZES = "building_sizes"
    LANDSCAPES = "landscapes"
    FORESTS = "forests"
    LAKES = "lakes"
    PARKS = "parks"
    LANDSCAPE_TYPES = "landscape_types"
    JESTERS = "jesters"
    BUILDERS = "builders"
    FREEDOMS = "freedoms"
    PRESTIGE_CARDS = "prestige_cards"
    WORKS = "works"
    HAND_CARDS = "hand_cards"
    RIVAL_WORKS = "rival_works"
    EMPTY_SQUARES = "empty_squares"


class Printed(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Something read from the data file, where a misspelt field is an error."""

    confidence: Literal["two sources", "one source", "recalled", "designed"]
    note: str = ""


class GameFigures(Printed, frozen=True):
    data_version: int
    min_players: int
    max_players: int
    rounds: int
    starting_florins: int
    starting_pp: int
    professions_dealt: int
    professions_kept: int
    actions_per_turn: int
    cards_drawn: int


class AuctionFigures(Printed, frozen=True):
    stacks: tuple[str, ...]
    opening_bid: int
    increment: int


class Exchange(Printed, frozen=True):
    florins_per_wv: int
    wv_per_pp: int
    florins_per_pp_sold: int


class WorkFigures(Printed, frozen=True):
    building: int
    landscape: int
    freedom: int
    per_jester: int
    per_card: int


class PointFigures(Printed, frozen=True):
    building: int
    repeat_landscape: int
    best_work: int


class Supply(Printed, frozen=True):
    jesters: int
    builders: int
    recruiting_cards: int
    profession_cards: int
    bonus_cards: int
    prestige_cards: int


class GridFigures(Printed, frozen=True):
    width: int
    height: int
    rows: tuple[str, ...]
    palazzo: tuple[str, ...]
    free_squares: int


class Placement(Printed, frozen=True):
    rotate: bool
    mirror: bool


class Round(Printed, frozen=True):
    number: int
    min_wv: int


class ActionFigures(Printed, frozen=True):
    id: Action
    cost: int
    max_per_turn: int


class BuilderLevel(Printed, frozen=True):
    builders: int
    building_cost: int
    buildings_may_touch: bool
    pp_on_reaching: int


class Freedom(Printed, frozen=True):
    id: str
    name: str
    supply: dict[int, int]


class TileKind(Printed, frozen=True):
    id: str
    name: str
    squares: int
    supply: int
    shape: tuple[str, ...]
    facts_confidence: str


class Building(TileKind, frozen=True):
    size: Literal["large", "medium", "small"]


class Profession(Printed, frozen=True):
    id: str
    number: int
    name: str
    building: str
    landscape: str
    freedom: str


class BonusCard(Printed, frozen=True):
    id: str
    text: str
    each: int
    counts: tuple[Counter, ...]


class PrestigeCard(Printed, frozen=True):
    id: str
    text: str
    kind: Literal["most", "fewest", "at_least"]
    pp: int
    tie_pp: int = 0
    counter: Counter | None = None
    needs: dict[Counter, int] = {}


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    game: GameFigures
    auction: AuctionFigures
    exchange: Exchange
    work_value: WorkFigures
    points: PointFigures
    supply: Supply
    grid: GridFigures
    placement: Placement
    rounds: tuple[Round, ...]
    actions: tuple[ActionFigures, ...]
    builder_levels: tuple[BuilderLevel, ...]
    freedoms: tuple[Freedom, ...]
    buildings: tuple[Building, ...]
    landscapes: tuple[TileKind, ...]
    professions: tuple[Profession, ...]
    bonus_cards: tuple[BonusCard, ...]
    prestige_cards: tuple[PrestigeCard, ...]


BOX = msgspec.toml.decode((files("games.florence.rules") / "data/florence.toml").read_bytes(), type=Box)
ACTIONS = {action.id: action for action in BOX.actions}
FREEDOMS = {freedom.id: freedom for freedom in BOX.freedoms}
BUILDINGS = {tile.id: tile for tile in BOX.buildings}
LANDSCAPES = {tile.id: tile for tile in BOX.landscapes}
TILES: dict[str, TileKind] = {**BUILDINGS, **LANDSCAPES}
PROFESSIONS = {card.id: card for card in BOX.professions}
BONUS_CARDS = {card.id: card for card in BOX.bonus_cards}
PRESTIGE_CARDS = {card.id: card for card in BOX.prestige_cards}

CARD_NAMES = {
    Deck.PROFESSION: {card.id: card.name for card in BOX.professions},
    Deck.BONUS: {card.id: card.text for card in BOX.bonus_cards},
    Deck.PRESTIGE: {card.id: card.text for card in BOX.prestige_cards},
}

# The stacks of the auction that are not landscapes.
JESTER, BUILDER, PRESTIGE, RECRUITING = "jester", "builder", "prestige", "recruiting"
MOST_BUILDERS = BOX.builder_levels[-1].builders
