"""Between rounds."""

from games.bargello.rules.components import BOX, COLOURS
from games.bargello.rules.threads import add, heap, spread
from games.bargello.rules.world import World


def restock(world: World) -> None:
    world.workers = {}

    add(world.waiting, spread(world.shop))
    world.shop = heap()
    fill_shop(world)

    columns = BOX.display.equipment_columns
    world.equipment_discards[:0] = [card for card in reversed(world.upgrades[:columns]) if card]
    world.upgrades = [*world.upgrades[columns:], *[None] * columns]
    fill_upgrades(world)

    world.first = (world.first + 1) % len(world.players)


def fill_shop(world: World) -> None:
    for colour in COLOURS:
        moved = min(BOX.threads.shop_per_colour, world.bag[colour])
        world.bag[colour] -= moved
        world.shop[colour] += moved


def fill_upgrades(world: World) -> None:
    for place, card in enumerate(world.upgrades):
        if card is None and not world.equipment_deck:
            world.equipment_deck = world.dice.shuffled(world.equipment_discards)
            world.equipment_discards = []
        if card is None and world.equipment_deck:
            world.upgrades[place] = world.equipment_deck.pop(0)
