import pytest

from tests.games.agricola.positions import BEN, at, placing

OVENS = "clay_oven stone_oven fireplace_2"


def plowable(game):
    return [move.removeprefix("plow ") for move in game.offers()["plow"].examples()]


def growing(game):
    return {square: f"{crop.count} {crop.good}" for square, crop in game.farm().crops.items()}


def test_the_first_field_goes_on_any_unused_square():  # 24a
    squares = ["a3", *(column + row for column in "bcde" for row in "123")]
    assert plowable(at("plow")) == squares
    for square in squares:
        assert at("plow").script(f"plow {square}").farm().yard.fields == (square,)
    at("plow").refused("plow a1", "a1 has a room")


def test_a_later_field_goes_on_an_unused_square_beside_a_field():  # 24b
    game = at("plow", fields="c2", stables="c3", pastures="d2")
    assert plowable(game) == ["b2", "c1"]
    game.refused("plow c3", "c3 has a stable")
    game.refused("plow d2", "d2 lies in a pasture")
    game.refused("plow c2", "c2 is a field")
    game.refused("plow b1", "must touch another side to side")


def test_a_field_that_is_hemmed_in_ends_all_plowing():  # 24c
    placing(fields="a3", stables="b3").refused("place plow", "no unused square beside a field")


def test_a_sown_field_gives_one_crop_at_each_harvest():  # 25
    game = at("sow_bake", round=3, fields="c1 c2 c3", grain=2, vegetable=1, food=30)
    game.play("sow grain c1 vegetable c2")
    assert (growing(game), game.goods()) == ({"c1": "3 grain", "c2": "2 vegetable"}, {"grain": 1, "food": 30})

    for after, grain, vegetables, left in [
        (4, 2, 1, {"c1": "2 grain", "c2": "1 vegetable"}),
        (7, 3, 2, {"c1": "1 grain"}),
        (9, 4, 2, {}),
    ]:
        stock = game.idle_until(after + 1).farm().stock
        assert (stock["grain"], stock["vegetable"], growing(game)) == (grain, vegetables, left)


@pytest.mark.parametrize(("field", "first_round"), [("c2", 8), ("c1", 10)])
def test_a_field_is_sown_again_once_it_is_empty(field, first_round):  # 25
    game = at("sow_bake", round=3, fields="c1 c2 c3", grain=2, vegetable=1)
    game.script("sow grain c1 vegetable c2").idle_until(first_round - 1).play("place sow_bake")
    game.refused(f"sow grain {field}", f"{field} is already sown")
    game.script("sow grain c3").idle_until(first_round).script("place sow_bake", f"sow grain {field}")
    assert growing(game)[field] == "3 grain"


def test_a_field_may_be_sown_as_soon_as_it_is_plowed():  # 26a
    game = at("plow_sow", fields="c1", grain=2).script("plow c2", "sow grain c1 c2")
    assert (growing(game), game.goods()) == ({"c1": "3 grain", "c2": "3 grain"}, {})


@pytest.mark.parametrize("move", ["plow c2", "sow grain c1"])
def test_plowing_or_sowing_alone_is_enough(move):  # 26b
    assert at("plow_sow", fields="c1", grain=2).script(move, "done").waiting_for() == [BEN]


def test_one_action_plows_one_field():  # 26c
    game = at("plow_sow", fields="c1", grain=2)
    game.refused("plow c2 c3", "only one field")
    game.script("plow c2").refused("plow c3", "Start your move with “sow” or “done”")


def test_only_crops_from_the_supply_are_sown_and_only_on_fields():
    game = at("sow_bake", fields="c1 c2", sown="c3 2 vegetable", grain=1, wood=1)
    game.refused("sow grain c1 c2", "you have 1 grain in your supply")
    game.refused("sow vegetable c1", "you have no vegetables in your supply")
    game.refused("sow wood c1", "Only grain and vegetables")
    game.refused("sow grain d1", "d1 is not a field")


@pytest.mark.parametrize(("grain", "goods"), [(5, {"food": 17}), (2, {"grain": 3, "food": 9})])
def test_one_bake_uses_every_card_up_to_its_limit(grain, goods):  # 27a, 27b
    assert at("sow_bake", cards=OVENS, grain=5).script(f"bake {grain}").goods() == goods


def test_the_clay_oven_takes_one_grain():  # 27c
    at("sow_bake", cards=OVENS, grain=5).refused("bake 2 in clay_oven", "Clay Oven can take only 1 grain")


def test_the_space_needs_something_to_sow_or_to_bake():  # 27d
    game = placing("sow_bake", grain=5)
    game.refused("place sow_bake", "You have no empty field to sow. Baking needs a Fireplace")


def test_grain_is_either_sown_or_baked():  # 28
    game = at("sow_bake", cards="cooking_hearth_4", fields="c1", grain=2).script("sow grain c1")
    game.refused("bake 2", "you have 1 grain in your supply")
    assert (game.script("bake 1").goods(), growing(game)) == ({"food": 3}, {"c1": "3 grain"})


def test_the_limit_of_an_oven_is_for_each_bake():
    game = at("sow_bake", cards="clay_oven", grain=2).script("bake 1").idle()
    assert game.script("place stable_bake", "bake 1").goods() == {"food": 10}
