"""What one seat may know. Nobody sees the order of a deck."""

from enum import StrEnum

from msgspec import Struct

from games.florence.rules.components import Action, Deck
from games.florence.rules.world import Auction, Phase, Sale, Source, Tile, World
from games.kit import State


class Task(StrEnum):
    """The tags of the steps that ask a player something."""

    CHOOSE = "choose"
    OPEN = "open"
    BID = "bid"
    PLACE = "place"
    KEEP = "keep"
    ACT = "act"


class PlayerView(Struct, frozen=True):
    points: int
    earned: dict[Source, int]
    tiles: list[Tile]
    jesters: int
    builders: int
    freedoms: list[str]
    works: list[str]
    recruiting: int
    professions_held: int
    bonus_held: int
    prestige_held: int
    cards_drawn: int
    drawing: Deck | None
    out: bool
    best_work: int
    task: Task | None

    florins: int | None
    prestige: list[str] | None
    """These two are for the owner, and for everyone once the game is over."""
    hand: list[str] | None
    bonus: list[str] | None
    drawn: list[str] | None
    """These three are for the owner alone."""


class View(Struct, frozen=True):
    revision: int
    seat: int | None
    round: int
    phase: Phase
    first: int
    players: list[PlayerView]
    supply: dict[str, int]
    decks: dict[Deck, int]
    spent_bonus: list[str]
    auction: Auction | None
    sales: dict[str, Sale]
    unplaced: str | None
    acting: int | None
    taken: list[Action]


def view_of(state: State[World], seat: int | None) -> View:
    world = state.world
    return View(
        revision=world.revision,
        seat=seat,
        round=world.round,
        phase=world.phase,
        first=world.first,
        players=[_player_view(state, each, own=each == seat) for each in range(len(world.players))],
        supply=dict(world.supply),
        decks={deck: len(cards) for deck, cards in world.decks.items()},
        spent_bonus=list(world.spent_bonus),
        auction=world.auction,
        sales=dict(world.sales),
        unplaced=world.unplaced,
        acting=world.acting,
        taken=list(world.taken),
    )


def _player_view(state: State[World], seat: int, own: bool) -> PlayerView:
    player, question = state.world.players[seat], state.agenda.question(seat)
    shown = own or state.world.phase is Phase.OVER
    return PlayerView(
        points=player.points,
        earned=dict(player.earned),
        tiles=list(player.tiles),
        jesters=player.jesters,
        builders=player.builders,
        freedoms=list(player.freedoms),
        works=list(player.works),
        recruiting=player.recruiting,
        professions_held=len(player.hand),
        bonus_held=len(player.bonus),
        prestige_held=len(player.prestige),
        cards_drawn=len(player.drawn),
        drawing=player.drawing,
        out=player.out,
        best_work=player.best_work,
        task=Task(question.tag()) if question else None,
        florins=player.florins if shown else None,
        prestige=list(player.prestige) if shown else None,
        hand=list(player.hand) if own else None,
        bonus=list(player.bonus) if own else None,
        drawn=list(player.drawn) if own else None,
    )
