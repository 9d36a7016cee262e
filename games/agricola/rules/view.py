"""What one seat may know: all but the order of the round cards, and the others' hands and packs."""

from copy import copy
from enum import StrEnum

from msgspec import Struct

from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import Variant
from games.agricola.rules.faces import HAND_KINDS, CardKind
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods, Material
from games.agricola.rules.scoring import tallies
from games.agricola.rules.steps.every import AnyStep
from games.agricola.rules.steps.tasks import Act
from games.agricola.rules.world import Crop, Phase, Promise, Task, World
from games.agricola.rules.yard import Yard
from games.kit import State, Step


class Asked(StrEnum):
    """The tags of the steps that ask a player something."""

    PICK = "pick"
    DISCARD = "discard"
    PLACE = "place"
    ACT = "act"
    HOUSE = "house"
    FEED = "feed"
    BREED = "breed"


class FarmView(Struct, frozen=True):
    stock: Goods
    yard: Yard
    crops: dict[str, Crop]
    house: Material
    people: int
    newborn: int
    at_home: int
    cards: list[str]
    tallies: dict[str, int]
    used: list[str]
    promises: list[Promise]
    begging: int
    fed: bool
    held: list[CardKind]
    """The backs of the cards in the hand."""
    hand: list[str] | None
    """For the owner alone."""
    packs: list[int]
    """How many cards of each kind are in each pack that waits here."""
    pack: list[str]
    """The first of them, for the owner alone."""
    score: dict[str, int]
    asked: Asked | None
    tasks: tuple[Task, ...]
    """Those that the player is being asked about."""


class AgendaView(Struct, frozen=True):
    """No step holds a secret, or depends on one. The last of each list is the next."""

    stack: list[AnyStep]
    lanes: list[list[AnyStep]]
    loose_ends: list[list[AnyStep]]
    turns: int


class View(Struct, frozen=True):
    revision: int
    variant: Variant
    seat: int | None
    round: int
    phase: Phase
    start_player: int
    placing: int | None
    farms: list[FarmView]
    opened: list[str]
    piles: dict[str, Goods]
    workers: dict[str, tuple[int, ...]]
    majors: list[str]
    gone: list[str]
    agenda: AgendaView


def view_of(state: State[World], seat: int | None) -> View:
    world, agenda = state.world, state.agenda
    return View(
        revision=world.revision,
        variant=world.variant,
        seat=seat,
        round=world.round,
        phase=world.phase,
        start_player=world.start_player,
        placing=world.placing,
        farms=[_farm_view(state, each, own=each == seat) for each in range(len(world.farms))],
        opened=list(world.opened),
        piles=dict(world.piles),
        workers=dict(world.workers),
        majors=list(world.majors),
        gone=list(world.gone),
        agenda=AgendaView(
            _copied(agenda.stack),
            list(map(_copied, agenda.lanes)),
            list(map(_copied, agenda.loose_ends)),
            agenda.turns,
        ),
    )


def _copied(steps: list[Step[World]]) -> list[AnyStep]:
    return [copy(step) for step in steps if isinstance(step, AnyStep)]


def _farm_view(state: State[World], seat: int, own: bool) -> FarmView:
    farm, question = state.world.farms[seat], state.agenda.question(seat)
    return FarmView(
        stock=dict(farm.stock),
        yard=farm.yard,
        crops=dict(farm.crops),
        house=farm.house,
        people=farm.people,
        newborn=farm.newborn,
        at_home=farm.at_home,
        cards=list(farm.cards),
        tallies=dict(farm.tallies),
        used=list(farm.used),
        promises=list(farm.promises),
        begging=farm.begging,
        fed=farm.fed,
        held=sorted([CARDS[card].face.kind for card in farm.hand]),
        hand=list(farm.hand) if own else None,
        packs=[len(pack) // len(HAND_KINDS) for pack in farm.packs],
        pack=list(farm.packs[0]) if own and farm.packs else [],
        score={line: tally.points for line, tally in tallies(Farmer(state.world, seat)).items()},
        asked=Asked(question.tag()) if question else None,
        tasks=question.tasks if isinstance(question, Act) else (),
    )
