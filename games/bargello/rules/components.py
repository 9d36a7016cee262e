"""The printed components: colours, cards and figures, as `data/bargello.toml` gives them."""

from enum import StrEnum
from importlib.resources import files

import msgspec
from msgspec import Struct


class Colour(StrEnum):
    """In colour order."""

    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"


class Pattern(StrEnum):
    FLAME = "flame"
    DIAMOND = "diamond"
    MEDALLION = "medallion"
    RIBBON = "ribbon"
    POMEGRANATE = "pomegranate"


class Effect(StrEnum):
    DYE = "dye"
    PATTERN_BOOK = "pattern_book"
    BASKET = "basket"
    TWEEZERS = "tweezers"
    SHUTTLE = "shuttle"
    COMB = "comb"


class Count(StrEnum):
    """What a commission counts."""

    TAPESTRIES = "count_tapestries"
    THREADS = "count_threads"
    PATTERN_PAIRS = "pattern_pairs"
    DIFFERENT_PATTERNS = "different_patterns"
    LARGEST_PATTERN = "largest_pattern"
    COLOUR_SETS = "colour_sets"


class Printed(Struct, frozen=True, forbid_unknown_fields=True):
    """Something read from the data file, where a misspelt field is an error."""


class Tapestry(Printed, frozen=True):
    id: str
    name: str
    pattern: Pattern
    threads: tuple[Colour, ...]


class Commission(Printed, frozen=True):
    id: str
    name: str
    rule: Count
    points: tuple[int, ...]
    colour: Colour | None = None
    patterns: tuple[Pattern, ...] = ()
    pattern: Pattern | None = None
    with_colours: tuple[Colour, ...] = ()
    min_threads: int | None = None
    max_threads: int | None = None
    min_colours: int | None = None
    max_colours: int | None = None


class Equipment(Printed, frozen=True):
    id: str
    name: str
    effect: Effect
    amount: int = 1
    colour: Colour | None = None
    colours: tuple[Colour, ...] = ()
    pattern: Pattern | None = None


class ThreadFigures(Printed, frozen=True):
    per_colour: int
    starting_tray: int
    tower_priming: int
    starting_waiting_area: int
    factory_drop: int
    shop_per_colour: int
    shop_take: int
    per_point: int


class Display(Printed, frozen=True):
    tapestry_row: int
    equipment_rows: int
    equipment_columns: int


class TowerOdds(Printed, frozen=True):
    new_falls: tuple[int, int]
    lodged_falls: tuple[int, int]


class Limits(Printed, frozen=True):
    tapestries: int
    idle_rounds: int
    last_round: int


class Seating(Printed, frozen=True):
    workers: int
    spaces: dict[str, int]


class Box(Printed, frozen=True):
    version: int
    colours: tuple[Colour, ...]
    patterns: tuple[Pattern, ...]
    threads: ThreadFigures
    display: Display
    tower: TowerOdds
    end: Limits
    areas: dict[str, str]
    players: dict[int, Seating]
    tapestries: tuple[Tapestry, ...]
    commissions: tuple[Commission, ...]
    equipment: tuple[Equipment, ...]


BOX = msgspec.toml.decode((files("games.bargello.rules") / "data/bargello.toml").read_bytes(), type=Box)
COLOURS = BOX.colours
TAPESTRIES = {card.id: card for card in BOX.tapestries}
COMMISSIONS = {card.id: card for card in BOX.commissions}
EQUIPMENT = {card.id: card for card in BOX.equipment}
