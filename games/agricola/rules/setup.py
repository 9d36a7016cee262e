"""Laying out a new game."""

from collections.abc import Collection

from games.agricola.rules.components import BOX, Variant
from games.agricola.rules.world import Farm, World, round_cards
from games.kit import Dice, Option

PLAYERS = range(BOX.game.min_players, BOX.game.max_players + 1)
VARIANT = Option("variant", "Variant", {"family": "Family game, without hand cards"})


def new_world(players: int, variant: Variant, dice: Dice, revision: int) -> World:
    first = dice.roll(players)
    farms = [Farm() for _ in range(players)]
    for seat, farm in enumerate(farms):
        food = BOX.setup.start_player_food if seat == first else BOX.setup.other_player_food
        farm.gain({"food": BOX.solo.starting_food if players == 1 else food})
    majors = [face.id for face in BOX.major_improvements]
    return World(revision, variant, farms, first, shuffled_deck(dice), majors)


def shuffled_deck(dice: Dice, without: Collection[str] = ()) -> list[str]:
    stages = dict.fromkeys(BOX.game.stage_of_round)
    return [card for stage in stages for card in dice.shuffled(round_cards(stage)) if card not in without]
