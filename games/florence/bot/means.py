"""What the bot has to plan with: its remaining time, and what it could play and buy."""

from typing import NamedTuple

from games.florence.bot.placing import building_land
from games.florence.bot.position import Position, actions_to_come
from games.florence.bot.sketches import Sketch
from games.florence.bot.worth import CERTAIN, WORK_VALUE
from games.florence.rules.acting import price_of, why_not_introduce
from games.florence.rules.components import BOX, BUILDINGS, FREEDOMS, PROFESSIONS, Action, Deck
from games.florence.rules.counters import Counts
from games.florence.rules.works import bonus_value, terms_of
from games.florence.rules.world import Player

BONUS_GROWTH = 17
"""What a bonus card gains in a round, as the things that it counts are bought."""
LAND_PER_SQUARE_APART = 160
LAND_PER_SQUARE_TOUCHING = 110
"""The building land that a building uses up, as a percentage of its own squares."""
DRAWS_PER_RIVAL = 70
"""The chance that a rival takes a profession in a turn."""


class Prospect(NamedTuple):
    """A work that might be completed."""

    worth: int
    """As things stand."""
    building: str
    freedom: str
    to_draw: bool


class Means(NamedTuple):
    round: int
    actions_now: int
    actions: int
    """In the rest of the game, those of this turn included."""
    florins: int
    prospects: list[Prospect]
    """The cards held, the most promising first, and then those that could be drawn."""
    buildings: dict[str, int]
    """Those that could be built, with the land that each would use up."""
    land: int
    building_price: int
    freedoms: list[str]
    bonus_held: list[int]
    bonus_to_draw: int
    """The worth of a bonus card yet to be drawn."""


def means_of(position: Position, sketch: Sketch, counts: Counts, actions_now: int) -> Means:
    world, player = sketch.world, sketch.player
    rounds, land = BOX.game.rounds - world.round, building_land(player)

    def bonus_worth(card: str) -> int:
        return bonus_value(card, counts) * WORK_VALUE + BONUS_GROWTH * rounds

    return Means(
        round=world.round,
        actions_now=actions_now,
        actions=actions_to_come(world, actions_now),
        florins=player.florins,
        prospects=_prospects(position, sketch, actions_now),
        buildings=_buildings(sketch, land.fitting),
        land=land.squares,
        building_price=price_of(player, Action.BUILD),
        freedoms=[kind for kind in FREEDOMS if not why_not_introduce(world, sketch.seat, kind)],
        bonus_held=sorted(map(bonus_worth, player.bonus), reverse=True),
        bonus_to_draw=sum(map(bonus_worth, position.bonus)) // max(1, len(position.bonus)),
    )


def _prospects(position: Position, sketch: Sketch, actions_now: int) -> list[Prospect]:
    player = sketch.player
    had = player.hand + player.works
    likely = [card for card in position.professions if card not in had]
    recruits = [card for card in position.recruits if card not in had]
    if sketch.world.round < BOX.game.rounds:
        # By then the rivals will have played more, of about the quality of a draw.
        recruits += likely[::-1]
    held = [_prospect(player, card, to_draw=False) for card in player.hand + recruits[: player.recruiting]]
    held.sort(key=lambda prospect: -prospect.worth)
    draws = _draws_left(sketch, actions_now)
    return held + [_prospect(player, card, to_draw=True) for card in likely[:draws]]


def _prospect(player: Player, profession: str, to_draw: bool) -> Prospect:
    card, terms = PROFESSIONS[profession], terms_of(player, profession)
    return Prospect(sum(terms) * WORK_VALUE, card.building, card.freedom, to_draw)


def _draws_left(sketch: Sketch, actions_now: int) -> int:
    """How many professions the bot can hope for before the rivals empty the deck."""
    world = sketch.world
    has_drawn = Action.PROFESSION in world.taken
    left = len(world.decks[Deck.PROFESSION])
    now = int(bool(left and actions_now and not has_drawn))
    per_round = CERTAIN + DRAWS_PER_RIVAL * (len(world.players) - 1)
    return now + min(BOX.game.rounds - world.round, left * CERTAIN // per_round)


def _buildings(sketch: Sketch, fitting: tuple[str, ...]) -> dict[str, int]:
    player, supply = sketch.player, sketch.world.supply
    owned = player.buildings
    share = LAND_PER_SQUARE_TOUCHING if player.builder_level.buildings_may_touch else LAND_PER_SQUARE_APART
    return {
        kind: BUILDINGS[kind].squares * share // CERTAIN
        for kind in fitting
        if supply[kind] and kind not in owned
    }
