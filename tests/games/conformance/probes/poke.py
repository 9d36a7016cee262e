def components(state):
    return sorted([*state.world.deck, *state.world.pokes])


def disguise(state, seat, dice):
    world = state.world
    world.dice.seed = str(dice.roll(10**9))
    hidden = [] if world.is_over else [each for each in range(len(world.pokes)) if each != seat]
    world.deck = dice.shuffled([*world.deck, *(world.pokes[each] for each in hidden)])
    for each in hidden:
        world.pokes[each] = world.deck.pop()
