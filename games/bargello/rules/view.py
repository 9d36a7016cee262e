"""What one seat may know. Nobody sees the decks' order, or the colours in the bag and the tower."""

from enum import StrEnum

from msgspec import Struct

from games.bargello.rules.components import Colour
from games.bargello.rules.plans import Bench
from games.bargello.rules.scoring import score_of
from games.bargello.rules.threads import Heap, total
from games.bargello.rules.toolkit import toolkit_of
from games.bargello.rules.world import Ending, Phase, Player, Slot, World
from games.kit import State


class Task(StrEnum):
    """The tags of the steps that ask a player something."""

    ARRANGE = "arrange"
    PLACE = "place"
    DROP = "drop"
    PICK = "pick"
    DRAW = "draw"
    KEEP = "keep"
    SHOP = "shop"
    UPGRADE = "upgrade"
    WORKSHOP = "workshop"


class Secrets(Struct, frozen=True):
    commissions: list[str]
    drawn: list[str]
    arranged: list[Colour] | None
    score: int


class PlayerView(Struct, frozen=True):
    tray: list[Colour]
    hand: list[str]
    tapestries: list[str]
    equipment: list[str]
    commissions_held: int
    commissions_drawn: int
    task: Task | None
    secrets: Secrets | None
    """For the owner, and for everyone once the game is over."""


class View(Struct, frozen=True):
    revision: int
    seat: int | None
    round: int
    phase: Phase
    first: int
    players: list[PlayerView]
    workers: dict[str, int]
    acting: str | None
    shop: Heap
    waiting: Heap
    outlet: Heap
    in_bag: int
    in_tower: int
    row: list[Slot]
    tapestry_deck: int
    commission_deck: int
    commission_pile: list[str]
    upgrades: list[str | None]
    equipment_deck: int
    equipment_discards: list[str]
    idle: bool
    idle_rounds: int
    ending: Ending | None

    def bench(self, seat: int) -> Bench:
        player = self.players[seat]
        return Bench(player.tray, player.hand, self.row, toolkit_of(player.equipment))


def view_of(state: State[World], seat: int | None) -> View:
    world = state.world
    return View(
        revision=world.revision,
        seat=seat,
        round=world.round,
        phase=world.phase,
        first=world.first,
        players=[_player_view(state, each, seat) for each in range(len(world.players))],
        workers=dict(world.workers),
        acting=world.acting,
        shop=dict(world.shop),
        waiting=dict(world.waiting),
        outlet=dict(world.outlet),
        in_bag=total(world.bag),
        in_tower=total(world.lodged),
        row=[Slot(slot.card, list(slot.threads)) for slot in world.row],
        tapestry_deck=len(world.tapestry_deck),
        commission_deck=len(world.commission_deck),
        commission_pile=list(world.commission_pile),
        upgrades=list(world.upgrades),
        equipment_deck=len(world.equipment_deck),
        equipment_discards=list(world.equipment_discards),
        idle=world.idle,
        idle_rounds=world.idle_rounds,
        ending=world.ending,
    )


def _player_view(state: State[World], seat: int, viewer: int | None) -> PlayerView:
    player = state.world.players[seat]
    question = state.agenda.question(seat)
    return PlayerView(
        tray=list(player.tray),
        hand=list(player.hand),
        tapestries=list(player.tapestries),
        equipment=list(player.equipment),
        commissions_held=len(player.commissions),
        commissions_drawn=len(player.drawn),
        task=Task(question.tag()) if question else None,
        secrets=_secrets(player) if seat == viewer or state.world.ending else None,
    )


def _secrets(player: Player) -> Secrets:
    return Secrets(
        commissions=list(player.commissions),
        drawn=list(player.drawn),
        arranged=None if player.arranged is None else list(player.arranged),
        score=score_of(player),
    )
