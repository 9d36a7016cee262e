"""Laying out a new game."""

from games.bargello.rules import tower
from games.bargello.rules.components import BOX, COLOURS, COMMISSIONS, EQUIPMENT, TAPESTRIES
from games.bargello.rules.restocking import fill_shop, fill_upgrades
from games.bargello.rules.threads import add, draw, heap
from games.bargello.rules.world import Player, Slot, World
from games.kit import Dice


def new_world(players: int, dice: Dice, revision: int) -> World:
    first = dice.roll(players)
    commissions = dice.shuffled(list(COMMISSIONS))
    equipment = dice.shuffled(list(EQUIPMENT))
    tapestries = dice.shuffled(list(TAPESTRIES))
    bag = dict.fromkeys(COLOURS, BOX.threads.per_colour)
    seated = [Player(draw(bag, BOX.threads.starting_tray, dice), [card]) for card in commissions[:players]]

    lodged = heap()
    add(bag, tower.drop(lodged, draw(bag, BOX.threads.tower_priming, dice), dice))
    waiting = heap(draw(bag, BOX.threads.starting_waiting_area, dice))

    world = World(
        revision=revision,
        dice=dice,
        players=seated,
        first=first,
        bag=bag,
        shop=heap(),
        waiting=waiting,
        lodged=lodged,
        outlet=heap(),
        row=[Slot(card) for card in tapestries[: BOX.display.tapestry_row]],
        tapestry_deck=tapestries[BOX.display.tapestry_row :],
        commission_deck=commissions[players:],
        equipment_deck=equipment,
        upgrades=[None] * (BOX.display.equipment_rows * BOX.display.equipment_columns),
    )
    fill_upgrades(world)
    fill_shop(world)
    return world
