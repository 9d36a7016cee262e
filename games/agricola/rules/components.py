"""The printed components: spaces, cards and figures, as the files in `data` give them."""

from importlib.resources import files
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct, field

from games.agricola.rules.faces import CardKind, Face, Printed, Steps
from games.agricola.rules.goods import Good, Goods, Material

Variant: TypeAlias = Literal["standard", "family"]
Do: TypeAlias = Literal[
    "collect",
    "take",
    "choose_resources",
    "start_player",
    "rooms",
    "stables",
    "renovate",
    "growth",
    "plow",
    "sow",
    "bake",
    "fences",
    "improvement",
    "occupation",
    "promise",
    "repay",
    "trade",
    "convert",
]


class GameFigures(Printed, frozen=True):
    data_version: int
    min_players: int
    max_players: int
    rounds: int
    harvest_after_rounds: tuple[int, ...]
    stage_of_round: tuple[int, ...]


class Setup(Printed, frozen=True):
    people: int
    house: Material
    start_player_food: int
    other_player_food: int
    hand: int


class Limits(Printed, frozen=True):
    people: int
    stables: int
    fences: int


class Farmyard(Printed, frozen=True):
    width: int
    height: int
    starting_rooms: tuple[str, ...]


class Costs(Printed, frozen=True):
    room: dict[Material, Goods]
    stable: Goods
    fence: Goods


class Renovation(Printed, frozen=True):
    old: Material = field(name="from")
    new: Material = field(name="to")
    per_room: Goods
    once: Goods


class Crops(Printed, frozen=True):
    grain: int
    vegetable: int

    def of(self, crop: Good) -> int:
        return self.grain if crop == "grain" else self.vegetable


class Housing(Printed, frozen=True):
    house: int
    unfenced_stable: int
    per_pasture_space: int
    factor_per_stable: int


class Harvest(Printed, frozen=True):
    crops_per_field: int
    food_per_adult: int
    food_per_newborn: int
    parents_needed: int
    young_per_type: int


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One thing that a space or a card lets a player do. The data file explains the fields."""

    do: Do
    goods: Goods = {}
    pay: Goods = {}
    count: int = 1
    max: int | None = None
    cost: Goods | None = None
    food_cost: tuple[int, ...] = (0,)
    needs_room: bool = True
    from_round: int = 1
    kinds: tuple[CardKind, ...] = ()
    card: str = ""
    rounds: tuple[int, ...] = ()


class Space(Printed, frozen=True):
    id: str
    name: str
    origin: Literal["board", "action_card", "round_card", "hand_card"]
    actions: tuple[Part, ...]
    players: tuple[int, ...] = ()
    games: tuple[Variant, ...] = ()
    combine: Literal["all", "after", "and_or", "or"] = "all"
    accumulate: Goods = {}
    stage: int = 0
    fee: Goods = {}


class Category(Steps, frozen=True):
    id: str


class Each(Printed, frozen=True):
    unused_space: int
    fenced_stable: int
    wood_room: int
    clay_room: int
    stone_room: int
    person: int
    begging_card: int

    def room(self, house: Material) -> int:
        return {"wood": self.wood_room, "clay": self.clay_room, "stone": self.stone_room}[house]


class Scoring(Struct, frozen=True):
    categories: tuple[Category, ...]
    each: Each


class Solo(Printed, frozen=True):
    starting_food: int
    food_per_adult: int
    food_per_newborn: int
    accumulate: dict[str, Goods]
    goal: int


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    game: GameFigures
    setup: Setup
    limits: Limits
    farmyard: Farmyard
    costs: Costs
    renovations: tuple[Renovation, ...]
    sowing: Crops
    housing: Housing
    harvest: Harvest
    raw_food: Crops
    spaces: tuple[Space, ...]
    major_improvements: tuple[Face, ...]
    scoring: Scoring
    solo: Solo


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    since: int
    """The first revision of the game that deals it."""
    minor: tuple[Face, ...] = ()
    occupation: tuple[Face, ...] = ()
    spaces: tuple[Space, ...] = ()


_DATA = files("games.agricola.rules") / "data"
BOX = msgspec.toml.decode((_DATA / "agricola.toml").read_bytes(), type=Box)
DECKS = [
    msgspec.toml.decode(file.read_bytes(), type=Deck)
    for file in sorted((_DATA / "decks").iterdir(), key=lambda file: file.name)
    if file.name.endswith(".toml")
]
REVISION = max(BOX.game.data_version, *(deck.since for deck in DECKS))
SPACES = {space.id: space for space in (*BOX.spaces, *(space for deck in DECKS for space in deck.spaces))}
RENOVATIONS = {step.old: step for step in BOX.renovations}
CATEGORIES = {category.id: category for category in BOX.scoring.categories}
