"""Positions set up directly.

A player is described by keyword: `ann={"florins": 100, "points": 3, "tiles": "lake, tower e7 f7 g7"}`.

- `florins`, `points`, `jesters`, `builders`, `recruiting` and `best_work` are numbers.
- `hand`, `works`, `bonus` and `prestige` are ids with spaces between them, or a number of unnamed cards.
- `freedoms` are ids too. `tiles` have commas between them; one without squares lies wherever it fits.

Unless told otherwise, a player has 3500 florins, three professions in hand and nothing else. Whatever the
players hold has left the decks and the supply. `top` names the cards that lie on top of their decks.
"""

from functools import cache

from games.florence.game import FLORENCE
from games.florence.rules.components import BUILDER, CARD_NAMES, JESTER, RECRUITING, Deck
from games.florence.rules.principality import GRID, LAYOUTS, PALAZZO
from games.florence.rules.setup import new_world
from games.florence.rules.steps.actions import Act
from games.florence.rules.steps.rounds import NextAuction, NextTurn
from games.florence.rules.world import Phase, Player, Source, Tile
from games.kit import Agenda, Dice, State
from tests.games.positions import NAMES, AnyPosition

ANN, BEN, CAT, DAN, EVE = range(5)

# A lake still fits, but no forest.
CROWDED = "university a5 a6 b5 b6 b7 c5 c7, library e6 e7 f6 g5 g6, opera d3 d4 e4 f3 f4, lake e1 f1 f2 g2"

_PILES = {"hand": Deck.PROFESSION, "works": Deck.PROFESSION, "bonus": Deck.BONUS, "prestige": Deck.PRESTIGE}


class Position(AnyPosition):
    game = FLORENCE

    def play(self, seat, text):
        """Make a move, and return its canonical form."""
        move, self.events = self.match.play(seat, text)
        return move

    def script(self, moves):
        """Make moves written like `Ann open jester, Ben bid 300`. `events` then holds those of them all."""
        events = []
        for line in moves.split(","):
            name, text = line.split(maxsplit=1)
            self.play(NAMES.index(name), text)
            events += self.events
        self.events = events
        return self

    def refused(self, seat, text, because):
        self.check_refused(seat, text, because)

    def finish_auctions(self):
        """Everyone who is still in declines."""
        while self.world.phase is Phase.AUCTION:
            self.play(*self.waiting_for(), "decline")
        return self

    def finish_round(self):
        """Nobody buys or does anything more."""
        self.finish_auctions()
        while self.world.phase is Phase.ACTIONS:
            self.play(*self.waiting_for(), "done")
        return self

    def player(self, seat=ANN):
        return self.world.players[seat]

    def purse(self, seat=ANN):
        return self.player(seat).florins, self.player(seat).points

    def points(self):
        return [player.points for player in self.world.players]

    def deck(self, name):
        return self.world.decks[Deck(name)]

    def event(self, kind):
        """The one event of this kind that the last move caused."""
        [found] = (event for event in self.events if event.kind == kind)
        return found


def starting(players=3, start="1", seed="positions"):
    """A new game: everyone has been dealt four professions."""
    return Position(FLORENCE.rules.lay_out(players, {"start": start}, seed, FLORENCE.revision))


def in_auctions(players=3, **parts):
    """The auctions of a round begin. `parts` are `round`, `first`, `top`, and `ann` to `eve`."""
    world = _world(players, **parts)
    world.phase = Phase.AUCTION
    return Position(State(world, Agenda.of(players, NextAuction())))


def in_turn(seat=ANN, players=3, **parts):
    """This seat's turn of the action phase begins."""
    world = _world(players, **parts)
    world.phase, world.acting = Phase.ACTIONS, seat
    for player in world.players:
        player.out = True
    return Position(State(world, Agenda.of(players, Act(seat), NextTurn())))


def last_turn(players=3, **parts):
    """The last seat is about to take the last turn of the game."""
    return in_turn(players - 1, players, round=7, **parts)


def finished(players=3, **parts):
    return last_turn(players, **parts).finish_round()


def _world(players, round=1, first=ANN, top="", **seats):
    described = [{"hand": 3, **seats.pop(name.lower(), {})} for name in NAMES[:players]]
    assert not seats, f"Not at the table: {list(seats)}"
    piles = [own[pile] for own in described for pile in _PILES if isinstance(own.get(pile), str)]
    named = [card for card in " ".join([top, *piles]).split() if card != RECRUITING]
    assert len(named) == len(set(named)), "There is only one of each card."
    assert all(any(card in cards for cards in CARD_NAMES.values()) for card in named), named

    world = new_world(players, {}, Dice("positions"), FLORENCE.revision)
    world.round, world.first = round, first
    world.decks = {deck: [card for card in cards if card not in named] for deck, cards in CARD_NAMES.items()}
    world.players = [_player(world, **own) for own in described]
    for deck, cards in CARD_NAMES.items():
        world.decks[deck][:0] = [card for card in top.split() if card in cards]
    assert min(world.supply.values()) >= 0, "The players hold more than the box does."
    return world


def _player(world, florins=3500, points=0, tiles="", freedoms="", **holdings):
    for pile, deck in _PILES.items():
        cards = holdings.get(pile, 0)
        holdings[pile] = (
            cards.split() if isinstance(cards, str) else [world.decks[deck].pop(0) for _ in range(cards)]
        )
    player = Player(florins, tiles=list(_laid(tiles)), freedoms=freedoms.split(), **holdings)
    if points:
        player.score(Source.WORKS, points)

    for thing in [*(tile.kind for tile in player.tiles), *player.freedoms]:
        world.supply[thing] -= 1
    world.supply[JESTER] -= player.jesters
    world.supply[BUILDER] -= player.builders
    world.supply[RECRUITING] -= player.recruiting + player.works.count(RECRUITING)
    return player


@cache
def _laid(text):
    tiles = [each.split() for each in text.split(",") if each.strip()]
    fixed = [Tile(kind, tuple(sorted(squares))) for kind, *squares in tiles if squares]
    taken = GRID.patch(square for tile in (PALAZZO, *fixed) for square in tile.squares)
    loose = next(_packings([kind for kind, *squares in tiles if not squares], taken), None)
    assert loose is not None, f"No room for {text}"
    return (*fixed, *loose)


def _packings(kinds, taken):
    """As far to the left as the tiles go. They may touch, whatever the number of builders."""
    if not kinds:
        yield ()
        return
    kind, *others = kinds
    for patch, squares in sorted(LAYOUTS[kind].items()):
        if not patch & taken:
            yield from ((Tile(kind, squares), *rest) for rest in _packings(others, taken | patch))
