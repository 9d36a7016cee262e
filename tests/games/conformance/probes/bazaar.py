from tests.bazaar.rules import WARES, Phase


def components(state):
    return sorted([*state.world.deck, *(card for trader in state.world.traders for card in trader.cards)])


def disguise(state, seat, dice):
    world = state.world
    others = [trader for each, trader in enumerate(world.traders) if each != seat]

    hidden = [world.deck, *(trader.cards for trader in others if world.phase is not Phase.OVER)]
    pool = dice.shuffled([card for cards in hidden for card in cards])
    for cards in hidden:
        cards[:] = [pool.pop() for _ in cards]

    if world.phase is Phase.STOCKING:
        for trader in others:
            trader.wares = dice.shuffled(list(WARES))[: len(trader.wares)]
