"""The meal that is suggested first, which a player who does not want to think will take."""

from itertools import product
from random import Random

import pytest

from tests.games.agricola.positions import ANN, harvest

RATES = {
    "fireplace_2": {"vegetable": 2, "sheep": 2, "boar": 2, "cattle": 3},
    "cooking_hearth_4": {"vegetable": 3, "sheep": 2, "boar": 3, "cattle": 4},
    "joinery": {"wood": 2},
    "pottery": {"clay": 2},
    "basketmakers_workshop": {"reed": 3},
}
RESOURCES = ("wood", "clay", "reed")
EDIBLE = (*RESOURCES, "grain", "vegetable", "sheep", "boar", "cattle")
ROOMY = {"pastures": "c1 d1 e1, c2 d2 e2, c3 d3 e3"}


def suggestion(game):
    return game.offers()["feed"].first_example()


def some_farm(random):
    cards = " ".join(card for card in RATES if random.random() < 0.35)
    goods = {good: random.choice([0, 0, 0, 1, 2, 3, 4]) for good in (*EDIBLE, "food")}
    return goods | ROOMY | {"grain": random.randint(1, 4), "cards": cards, "people": random.randint(2, 5)}


def meals(farm):
    """Every choice of goods to convert, with the food that it makes."""
    cards = [{"grain": 1, "vegetable": 1}, *(RATES[card] for card in farm["cards"].split())]
    rates = {good: rate for good in EDIBLE if (rate := max(card.get(good, 0) for card in cards))}
    most = [min(farm[good], 1) if good in RESOURCES else farm[good] for good in rates]
    for counts in product(*(range(each + 1) for each in most)):
        meal = dict(zip(rates, counts, strict=True))
        yield meal, sum(rates[good] * count for good, count in meal.items())


def test_the_suggestion_begs_no_more_than_it_must():
    random, begged = Random("meals"), 0
    for _ in range(300):
        farm = some_farm(random)
        game = harvest(random.choice([4, 9, 14]), **farm)
        game.play(suggestion(game))
        least = max(0, 2 * farm["people"] - farm["food"] - max(food for _, food in meals(farm)))
        assert game.farm().begging == least, farm
        begged += least > 0
    assert 30 < begged < 270


def test_the_last_suggestion_scores_as_much_as_any_meal():
    def score(farm, move):
        return harvest(14, **farm).script(move).result().scores[ANN]

    random, farms = Random("last meals"), 0
    while farms < 40:
        farm = some_farm(random)
        moves = [" ".join(f"{count} {good}" for good, count in meal.items()) for meal, _ in meals(farm)]
        if len(moves) <= 60:
            best = max(score(farm, f"feed {move} beg") for move in moves)
            assert score(farm, suggestion(harvest(14, **farm))) == best, farm
            farms += 1


def test_the_last_suggestion_weighs_young_that_compete_for_room_together():
    herd = {"sheep": 5, "boar": 4, "cattle": 4, "pastures": "e1 e2, d1 d2, c1 c2", "cards": "fireplace_2"}
    farm = {"people": 5, "food": 6, "grain": 3, "vegetable": 1, **herd}

    def score(move):
        position = harvest(14, **farm).script(move)
        return (position.idle() if position.waiting_for() else position).result().scores[ANN]

    assert score(suggestion(harvest(14, **farm))) > score("feed 1 boar 1 cattle")


@pytest.mark.parametrize(
    ("farm", "move"),
    [
        pytest.param({"food": 4, "grain": 3, "sheep": 3}, "feed", id="enough food"),
        pytest.param({"food": 3, "grain": 5}, "feed 1 grain", id="no more than is needed"),
        pytest.param({"food": 2, "sheep": 2, "boar": 3}, "feed 1 boar", id="pairs are spared"),
        pytest.param({"food": 2, "grain": 2, "wood": 4}, "feed 1 wood", id="a workshop before seed"),
        pytest.param({"food": 4, "pastures": "e1", "sheep": 3}, "feed 1 sheep", id="a lamb replaces it"),
        pytest.param({"grain": 1, "sheep": 1}, "feed 1 grain 1 sheep beg 1", id="everything and begging"),
    ],
)
def test_the_suggestion_is_sensible(farm, move):
    assert suggestion(harvest(cards="fireplace_2 joinery", **ROOMY | farm)) == move
