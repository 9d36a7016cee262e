"""What is printed on a card. The data files explain the fields."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.agricola.rules.goods import Good, Goods, Material

CardKind: TypeAlias = Literal["major", "minor", "occupation"]
HAND_KINDS: tuple[CardKind, ...] = ("occupation", "minor")
KIND_NAMES: dict[CardKind, str] = {
    "major": "major improvement",
    "minor": "minor improvement",
    "occupation": "occupation",
}


def a_kind(kind: CardKind) -> str:
    return f"{'an' if kind == 'occupation' else 'a'} {KIND_NAMES[kind]}"


class Printed(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Something read from the data file, where a misspelt field is an error."""

    confidence: Literal["two sources", "one source", "recalled"] = "recalled"
    note: str = ""


class Baking(Printed, frozen=True):
    food: int
    max_grain: int | None = None


class HarvestExchange(Printed, frozen=True):
    good: Good
    food: int


class Steps(Printed, frozen=True):
    at_least: tuple[int, ...]
    vp: tuple[int, ...]

    def points(self, count: int) -> int:
        return step_reached(count, self.at_least, self.vp)


def step_reached(count: int, at_least: tuple[int, ...], rewards: tuple[int, ...]) -> int:
    found = 0
    for least, reward in zip(at_least, rewards, strict=True):
        if count >= least:
            found = reward
    return found


class Bonus(Steps, frozen=True):
    good: Good


class Promising(Printed, frozen=True):
    goods: Goods
    rounds: int = 0
    on_rounds: tuple[int, ...] = ()
    offsets: tuple[int, ...] = ()

    def due(self, now: int, last: int) -> tuple[int, ...]:
        named = (*self.on_rounds, *(now + each for each in (*range(1, self.rounds + 1), *self.offsets)))
        return tuple(each for each in named if now < each <= last)


class Prerequisite(Printed, frozen=True):
    occupations: int = 0
    improvements: int = 0
    ovens: int = 0
    sheep: int = 0
    house: Material | None = None
    rival_occupations_below: int = 0


class Returns(Printed, frozen=True):
    count: int
    family: str = ""
    promises_lapse: bool = False


class Face(Printed, frozen=True):
    id: str
    name: str
    kind: CardKind = "major"
    number: int = 0
    players: int = 1
    since: int = 1
    cost: Goods = {}
    cost_alt: Goods | None = None
    returns: Returns | None = None
    or_return: str = ""
    prerequisite: Prerequisite | None = None
    vp: int = 0
    passes_left: bool = False
    family: str = ""
    cook: Goods = {}
    bake: Baking | None = None
    bake_on_purchase: bool = False
    harvest_exchange: HarvestExchange | None = None
    bonus: Bonus | None = None
    promise: Promising | None = None
    powers: tuple[dict[str, object], ...] = ()
    """`catalogue.py` makes each into the mechanism that it names."""
    text: str = ""
    rulings: tuple[str, ...] = ()
    example: str = ""

    def is_dealt(self, players: int, revision: int) -> bool:
        return self.players <= players and self.since <= revision
