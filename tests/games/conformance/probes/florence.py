from games.florence.rules.components import Deck
from games.florence.rules.world import Phase
from games.kit import Dice

DEAREST_ACTION = 700


def components(state):
    world = state.world
    found = [thing for thing, left in world.supply.items() for _ in range(left)]
    found += [*(card for cards in world.decks.values() for card in cards), *world.spent_bonus]
    found += filter(None, [world.unplaced])
    for player in world.players:
        found += [
            *player.hand,
            *player.works,
            *player.bonus,
            *player.prestige,
            *player.drawn,
            *player.freedoms,
        ]
        found += (
            ["jester"] * player.jesters + ["builder"] * player.builders + ["recruiting"] * player.recruiting
        )
        found += [tile.kind for tile in player.tiles]
    return sorted(found)


def disguise(state, seat, dice):
    world = state.world
    others = [player for each, player in enumerate(world.players) if each != seat]
    is_over = world.phase is Phase.OVER

    hidden = {deck: [world.decks[deck]] for deck in Deck}
    for player in others:
        hidden[Deck.PROFESSION].append(player.hand)
        hidden[Deck.BONUS].append(player.bonus)
        hidden[Deck.PRESTIGE].append([] if is_over else player.prestige)
        hidden[player.drawing or Deck.PROFESSION].append(player.drawn)
    for piles in hidden.values():
        pool = dice.shuffled([card for cards in piles for card in cards])
        for cards in piles:
            cards[:] = [pool.pop() for _ in cards]
    world.dice = Dice(f"{dice.roll(2**128):032x}", rolls=dice.roll(1000))

    # A low balance shows, by the rules, in a forced pass or a sale of points. A higher one must not.
    plenty = max(DEAREST_ACTION, world.auction.price + 200 if world.auction else 0)
    for player in others:
        if player.florins >= plenty and not is_over:
            player.florins = plenty + 100 * dice.roll(40)
