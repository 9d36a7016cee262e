from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import SPACES
from games.agricola.rules.faces import HAND_KINDS
from games.agricola.rules.setup import deck_of


def _held(farm):
    return [*farm.hand, *(card for pack in farm.packs for card in pack)]


def components(state):
    """Goods never run out, so only the cards are counted. Nothing may be negative or over its limit.

    A hand card is in one place at most. Any that is nowhere lies unseen in the box.
    """
    world = state.world
    for farm in world.farms:
        assert min(farm.stock.values()) >= 0
        assert 0 <= farm.at_home <= farm.people <= 5
        assert len(farm.yard.stables) <= 4
    cards = [
        *world.majors,
        *world.gone,
        *(card for farm in world.farms for card in (*farm.cards, *_held(farm))),
    ]
    boxed = [card for kind in HAND_KINDS for card in deck_of(kind, len(world.farms), cards)]
    return sorted([*world.deck, *world.opened, *cards, *boxed])


def disguise(state, seat, dice):
    """Other players' hands, and every pack but the seat's first, change places with the cards in the box."""
    world = state.world
    world.deck = sorted(dice.shuffled(world.deck), key=lambda card: SPACES[card].stage)
    secret = [
        cards
        for each, farm in enumerate(world.farms)
        for cards in (farm.packs[1:] if each == seat else [farm.hand, *farm.packs])
    ]
    placed = {*world.gone, *(card for farm in world.farms for card in (*farm.cards, *_held(farm)))}
    known = placed - {card for cards in secret for card in cards}
    unseen = {kind: dice.shuffled(deck_of(kind, len(world.farms), known)) for kind in HAND_KINDS}
    for cards in secret:
        cards[:] = [unseen[CARDS[card].face.kind].pop() for card in cards]
