"""What the tests of the minor improvements have in common."""

from games.agricola.rules.farmer import Farmer
from games.agricola.rules.scoring import score_lines
from games.agricola.rules.world import Crop
from games.kit import IllegalMove
from tests.games.agricola.deck.tables import at, harvest
from tests.games.agricola.positions import ANN, BEN

_QUIET = ("mendicant", "master_builder", "mason", "plow_driver")
_HARVESTS = (4, 7, 9, 11, 13)


def occupations(count):
    """So many that do nothing for a small wooden house."""
    return " ".join(_QUIET[:count])


def vegetables_on(card, count):
    return {card: Crop("vegetable", count)}


def playing(move, **parts):
    """Ann has just played, from her hand, the minor improvement that the move starts with."""
    return at("improvement", hand=move.split()[0], **parts).script(f"play {move}")


def cannot_play(move, because, **parts):
    """The Spices are free, and so keep the space open."""
    at("improvement", hand=f"{move.split()[0]} spices", **parts).refused(f"play {move}", because)


def was_passed_on(game, card):
    return card in game.farm(BEN).hand and card not in (*game.farm().hand, *game.farm().cards)


def card_points(game):
    return next(line.points for line in score_lines(Farmer(game.world, ANN)) if line.label == "Cards")


def final_score(**parts):
    """Ann's, by line of the scoring pad. She has just enough food for two people."""
    game = harvest(14, food=4, **parts)
    while game.waiting_for():
        game.idle()
    return {line.label: line.points for line in game.result().lines[ANN]}


def next_round(game):
    """Whoever is to place takes the clay, everybody else stays at home, and families eat only food."""
    round, (seat,) = game.world.round, game.waiting_for()
    for each, farm in enumerate(game.world.farms):
        farm.at_home = int(each == seat)
    game.play("place clay", seat)
    while game.world.round == round and game.waiting_for():
        game.idle()
    return game


def arrivals(game, good):
    """How much Ann gains as each later round starts, leaving out the rounds that bring none."""
    found = {}
    game.farm().stock["food"] += 4 * len(_HARVESTS)
    for round in range(game.world.round, 14):
        eaten = 4 if good == "food" and round in _HARVESTS else 0
        before = game.farm().stock[good] - eaten
        if gained := next_round(game).farm().stock[good] - before:
            found[round + 1] = gained
    return found


def room_for(animal, **parts):
    """How many stay when far too many come."""
    return at(animal, piles={animal: 40}, **parts).farm().stock[animal]


def can_keep(animals, cards, **parts):
    """Ann has far too many of each kind, and asks to keep these."""
    game = at("sheep", cards=f"{cards} fireplace_2", sheep=20, boar=20, cattle=20, **parts)
    try:
        game.play(f"keep {animals}")
    except IllegalMove as refusal:
        if "no room" not in str(refusal):
            raise
        return False
    return True
