from games.agricola.rules.components import SPACES


def components(state):
    """Goods never run out, so only the cards are counted. Nothing may be negative or over its limit."""
    world = state.world
    for farm in world.farms:
        assert min(farm.stock.values()) >= 0
        assert 0 <= farm.at_home <= farm.people <= 5
        assert len(farm.yard.stables) <= 4
    cards = [card for farm in world.farms for card in (*farm.cards, *farm.hand)]
    return sorted([*world.deck, *world.opened, *world.majors, *cards])


def disguise(state, seat, dice):
    world = state.world
    world.deck = sorted(dice.shuffled(world.deck), key=lambda card: SPACES[card].stage)
