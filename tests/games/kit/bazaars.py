"""Games of Bazaar to try the kit on."""

from games.kit.running.match import Match
from tests.bazaar.game import BAZAAR


def stocking(players=3):
    return Match.start(BAZAAR, players, {"rounds": "1"}, "seed", 1)[0]


def trading(players=3):
    match = stocking(players)
    for seat in range(players):
        match.play(seat, "choose silk tea")
        match.play(seat, "stack tea silk")
    return match
