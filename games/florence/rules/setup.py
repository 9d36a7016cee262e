"""Laying out a new game."""

from games.florence.rules.components import BOX, BUILDER, CARD_NAMES, JESTER, RECRUITING, TILES, Deck
from games.florence.rules.world import Player, Source, World
from games.kit import Dice, Option, Options

PLAYERS = range(BOX.game.min_players, BOX.game.max_players + 1)

_SEATS = range(1, PLAYERS.stop)
START_PLAYER = Option(
    "start",
    "Start player",
    {"random": "At random", **{str(number): f"Seat {number}" for number in _SEATS}},
    players={str(number): range(max(number, PLAYERS.start), PLAYERS.stop) for number in _SEATS},
)


def new_world(players: int, options: Options, dice: Dice, revision: int) -> World:
    start = options.get(START_PLAYER.key, "random")
    first = dice.roll(players) if start == "random" else int(start) - 1
    decks = {deck: dice.shuffled(list(cards)) for deck, cards in CARD_NAMES.items()}
    seated = [Player(BOX.game.starting_florins) for _ in range(players)]
    for player in seated:
        player.drawn = [decks[Deck.PROFESSION].pop(0) for _ in range(BOX.game.professions_dealt)]
        player.score(Source.START, BOX.game.starting_pp)

    supply = {
        **{tile.id: tile.supply for tile in TILES.values()},
        **{freedom.id: freedom.supply[players] for freedom in BOX.freedoms},
        JESTER: BOX.supply.jesters,
        BUILDER: BOX.supply.builders,
        RECRUITING: BOX.supply.recruiting_cards,
    }
    return World(revision, dice, seated, first, supply, decks)
