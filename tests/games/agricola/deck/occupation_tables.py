"""Ways to carry a position on to the moment that matters, for the tests of occupations."""

from games.agricola.rules.steps.rounds import FieldPhase, StartRound
from games.kit import Agenda, State
from tests.games.agricola.deck.tables import at, harvest
from tests.games.agricola.positions import ANN, Position

LAST_ROUND = 14


def played(card, hand="", **parts):
    """Ann has just played the card on the Occupation space, and still holds `hand`."""
    return at("occupation", hand=f"{card} {hand}", **parts).script(f"play {card}")


def used(space, *moves, **parts):
    """Ann's goods, once she has gone to the space and made the moves."""
    return at(space, **parts).script(*moves).goods()


def turn_of(game, seat=ANN):
    """Everybody idles until this seat is to place a person."""
    while "place" not in game.offers(seat):
        game.idle()
    return game


def skip_to(game, round):
    """Each round up to this one starts as usual. Nobody works or harvests on the way."""
    while game.world.round < round:
        game = _resumed(game.world, StartRound())
    return game


def harvest_of(game, round):
    """As `skip_to`, and then straight on to that round's harvest."""
    world = skip_to(game, round).world
    for farm in world.farms:
        farm.at_home = 0
    return _resumed(world, FieldPhase())


def arrivals(game, good):
    """How many pieces reach Ann at the start of each later round that brings any."""
    found = {}
    for round in range(game.world.round + 1, LAST_ROUND + 1):
        before = game.farm().stock[good]
        game = skip_to(game, round)
        if gained := game.farm().stock[good] - before:
            found[round] = gained
    return found


def finished(game):
    """On to the last harvest if it has not begun, and through it without converting anything."""
    if game.world.phase == "work":
        game = harvest_of(game, LAST_ROUND)
    return game.idle_until(LAST_ROUND + 1)


def ended(**parts):
    return finished(harvest(LAST_ROUND, **parts))


def points(game, *labels, seat=ANN):
    """The sum of these lines of the final score."""
    lines = {line.label: line.points for line in game.result().lines[seat]}
    return sum(lines[label] for label in labels)


def bonus(game, seat=ANN):
    return points(game, "Bonus", seat=seat)


def rooms(game, seat=ANN):
    return len(game.farm(seat).yard.rooms), game.farm(seat).house


def _resumed(world, step):
    world.workers = {}
    return Position(State(world, Agenda.of(len(world.farms), step)))
