from itertools import permutations

import pytest

from tests.games.agricola.positions import ANN, BEN, CAT, a_farm, at, harvest, placing

WORKSHOPS = {"people": 3, "cards": "joinery basketmakers_workshop", "wood": 3, "reed": 2, "clay": 2}


def outcome(game, seat=ANN):
    return game.goods(seat), game.farm(seat).begging


@pytest.mark.parametrize(
    ("born", "food", "left", "begging"), [(7, 6, 1, 0), (6, 6, 0, 0), (7, 2, 0, 3)], ids=["a", "b", "c"]
)
def test_only_a_child_of_the_round_just_ended_eats_less(born, food, left, begging):  # 32
    game = at("growth_minor", round=born, rooms="b1", food=food)
    # Day Laborer would bring food.
    game.script("Ben place day_laborer_family", "Ben take wood").idle_until(7)
    if born == 6:
        game.script("place clay", "Ben place day_laborer_family", "Ben take wood")
    game.idle_until(8)
    assert (game.farm().stock["food"], game.farm().begging) == (left, begging)


def hungry():
    return harvest(food=1, grain=2, vegetable=1)


@pytest.mark.parametrize(
    ("move", "goods", "begging"),
    [
        ("feed 2 grain 1 vegetable", {}, 0),
        ("feed beg 3", {"grain": 2, "vegetable": 1}, 3),
        ("feed 1 grain beg 2", {"grain": 1, "vegetable": 1}, 2),
    ],
)
def test_nobody_is_forced_to_convert(move, goods, begging):  # 33a, 33b, 33c
    assert outcome(hungry().script(move)) == (goods, begging)


def test_food_in_the_supply_cannot_be_held_back():  # 33d
    hungry().refused("feed beg 4", "cannot be held back")


def test_begging_that_could_be_avoided_must_be_asked_for():
    hungry().refused("feed", "Send “feed 2 grain 1 vegetable” to make more food, or “feed beg 3”")
    assert outcome(harvest(grain=1).script("feed 1 grain")) == ({}, 3)


def test_there_is_no_baking_at_a_harvest():  # 34
    game = harvest(cards="clay_oven cooking_hearth_4", sown="c1 3 grain, c2 1 vegetable")
    game.refused("bake 1", "no baking at a harvest")
    game.refused("feed 2 grain 1 vegetable", "you have 1 grain in your supply")
    assert outcome(game.script("feed 1 grain 1 vegetable")) == ({}, 0)
    assert game.farm().growing("grain") == 2


def test_animals_are_no_food_without_a_card():  # 35a
    assert outcome(harvest(food=1, cattle=1)) == ({"cattle": 1}, 3)
    harvest(food=1, cattle=1, grain=1).refused("feed 1 cattle", "You need a Fireplace or a Cooking Hearth")


def test_food_that_is_left_over_is_kept():  # 35b
    game = harvest(food=1, cattle=1, cards="cooking_hearth_4")
    assert outcome(game.script("feed 1 cattle")) == ({"food": 1}, 0)


def test_each_workshop_turns_one_piece_into_food():  # 36a
    game = harvest(**WORKSHOPS).script("feed 1 wood 1 reed")
    assert outcome(game) == ({"wood": 2, "reed": 1, "clay": 2}, 1)
    assert outcome(harvest(cards="pottery", clay=2, food=2).script("feed 1 clay")) == ({"clay": 1}, 0)


def test_a_workshop_takes_no_second_piece_and_no_other_good():  # 36b
    game = harvest(**WORKSHOPS, grain=1, ben=a_farm(grain=1))
    game.refused("feed 2 wood", "only 1 wood")
    game.refused("feed 1 clay", "no card that turns clay into food")
    game.script("convert 1 wood").refused("feed 1 wood", "You have made this harvest’s exchange of wood")
    game.script("feed beg").refused("convert 1 wood", "as part of feeding")


@pytest.mark.parametrize("crops", [0, 1])
@pytest.mark.parametrize("good", ["wood", "reed"])
def test_a_workshop_is_idle_outside_a_harvest(good, crops):  # 36c
    placing(**WORKSHOPS, grain=crops).refused(f"convert 1 {good}", "only at a harvest")


def test_later_food_does_not_buy_off_a_begging_card():
    assert outcome(harvest(round=7, begging=2, food=9)) == ({"food": 5}, 2)


@pytest.mark.parametrize("order", list(permutations([ANN, BEN, CAT])))
def test_everyone_feeds_at_once_in_any_order(order):
    game = harvest(players=3, grain=4, ben=a_farm(grain=5), cat=a_farm(grain=6))
    for done, seat in enumerate(order):
        assert (game.waiting_for(), game.world.round) == (sorted(order[done:]), 4)
        assert game.decision(seat).together
        game.play("feed 4 grain", seat)
    assert [game.goods(seat) for seat in (ANN, BEN, CAT)] == [{}, {"grain": 1}, {"grain": 2}]
    assert (game.waiting_for(), game.world.round) == ([ANN], 5)


def test_a_family_is_fed_once():
    game = harvest(grain=8, ben=a_farm(grain=1)).script("feed 4 grain")
    game.refused("feed 4 grain", "not your turn")


def test_a_farm_with_no_choice_is_fed_unasked():
    game = harvest(food=5, wood=3, ben=a_farm(grain=1))
    assert (game.waiting_for(), outcome(game)) == ([BEN], ({"wood": 3, "food": 1}, 0))


def test_harvests_follow_the_last_round_of_each_stage():
    game, rounds = placing(), []
    while game.waiting_for():
        this_round, begging = game.world.round, game.farm(BEN).begging
        if game.idle().farm(BEN).begging > begging:
            rounds.append(this_round)
    assert rounds == [4, 7, 9, 11, 13, 14]
