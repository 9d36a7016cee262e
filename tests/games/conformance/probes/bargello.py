from games.bargello.rules.threads import heap, spread, total
from games.kit import Dice


def components(state):
    world = state.world
    found = [*world.tapestry_deck, *world.commission_deck, *world.commission_pile]
    found += [*world.equipment_deck, *world.equipment_discards, *filter(None, world.upgrades)]
    for counts in (world.bag, world.shop, world.waiting, world.lodged, world.outlet):
        found += spread(counts)
    for slot in world.row:
        found += [slot.card, *slot.threads]
    for player in world.players:
        found += [*player.tray, *player.hand, *player.tapestries, *player.equipment]
        found += [*player.commissions, *player.drawn]
    return sorted(found)


def disguise(state, seat, dice):
    world = state.world
    others = [] if world.ending else [player for each, player in enumerate(world.players) if each != seat]

    hidden = [world.commission_deck, *(cards for each in others for cards in (each.commissions, each.drawn))]
    pool = dice.shuffled([card for cards in hidden for card in cards])
    for cards in hidden:
        cards[:] = [pool.pop() for _ in cards]
    for player in others:
        player.arranged = player.arranged and dice.shuffled(player.arranged)

    world.tapestry_deck = dice.shuffled(world.tapestry_deck)
    world.equipment_deck = dice.shuffled(world.equipment_deck)
    threads, in_tower = dice.shuffled(spread(world.bag) + spread(world.lodged)), total(world.lodged)
    world.lodged, world.bag = heap(threads[:in_tower]), heap(threads[in_tower:])
    world.dice = Dice(f"{dice.roll(2**128):032x}", rolls=dice.roll(1000))
