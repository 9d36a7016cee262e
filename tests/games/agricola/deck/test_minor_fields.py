"""Minor improvements for plowing and sowing."""

import pytest

from tests.games.agricola.deck.minor_tables import (
    final_score,
    next_round,
    occupations,
    playing,
    vegetables_on,
)
from tests.games.agricola.deck.tables import at, example, harvest, ruling
from tests.games.agricola.positions import BEN

GARDENS = ["bean_field", "lettuce_patch"]


def growing(game):
    return {field: f"{crop.count} {crop.good}" for field, crop in game.farm().crops.items()}


def fields(game):
    return " ".join(game.farm().yard.fields)


def plowing_again(game):
    return next_round(game).script("place plow")


@example("bean_field")
def test_the_bean_field_is_sown_and_harvested_but_scores_as_no_field():
    game = at("sow_bake", round=13, cards="bean_field", vegetable=1, food=8).script(
        "sow vegetable bean_field"
    )
    assert growing(game) == {"bean_field": "2 vegetable"}
    next_round(game)
    assert (growing(game), game.farm().stock["vegetable"]) == ({"bean_field": "1 vegetable"}, 1)
    assert [line.points for line in next_round(game).result().lines[0] if line.label == "Fields"] == [-1]


@ruling("bean_field", 1)
@ruling("lettuce_patch", 3)
@pytest.mark.parametrize("card", GARDENS)
def test_a_card_field_is_no_field_and_uses_no_space_but_its_vegetables_score(card):
    score = final_score(cards=card, fields="c1", crops=vegetables_on(card, 3))
    assert (score["Fields"], score["Unused spaces"], score["Vegetables"]) == (-1, -12, 3)


@ruling("bean_field", 2)
@ruling("lettuce_patch", 4)
@pytest.mark.parametrize("card", GARDENS)
@pytest.mark.parametrize(("space", "then"), [("sow_bake", []), ("plow_sow", ["done"])])
def test_sowing_only_a_card_field_is_enough_for_a_sowing_space(card, space, then):
    game = at(space, cards=card, vegetable=1, grain=1)
    game.refused(f"sow grain {card}", "takes no grain")
    game.script(f"sow vegetable {card}", *then)
    assert (growing(game), fields(game), game.waiting_for()) == ({card: "2 vegetable"}, "", [BEN])


@ruling("bean_field", 3)
@ruling("lettuce_patch", 4)
@ruling("potato_dibber", 1)
@pytest.mark.parametrize("card", GARDENS)
def test_the_potato_dibber_and_the_hobby_farmer_work_on_a_card_field(card):
    dibbed = at("sow_bake", cards=f"{card} potato_dibber", vegetable=1).script(f"sow vegetable {card}")
    assert growing(dibbed) == {card: "3 vegetable"}

    for cards, count in ((card, 2), (f"{card} potato_dibber", 3)):
        game = at("occupation", cards=cards, hand="hobby_farmer")
        assert growing(game.script("play hobby_farmer", f"sow vegetable {card}")) == {
            card: f"{count} vegetable"
        }


@example("lettuce_patch")
def test_a_vegetable_from_the_lettuce_patch_becomes_four_food():
    game = harvest(cards="lettuce_patch", crops=vegetables_on("lettuce_patch", 2), vegetable=1)
    game.play("take 4 food")
    assert (game.goods(), growing(game)) == ({"vegetable": 1, "food": 4}, {"lettuce_patch": "1 vegetable"})
    assert "take" not in game.offers()


@ruling("lettuce_patch", 1)
def test_lettuce_is_sold_at_once_without_cooking_or_else_is_an_ordinary_vegetable():
    def reaped():
        return harvest(cards="lettuce_patch", crops=vegetables_on("lettuce_patch", 2), grain=1)

    assert "feed" not in reaped().offers()
    assert reaped().script("take 4 food").goods() == {"grain": 1, "food": 4}

    kept = reaped().script("done")
    kept.refused("take 4 food", "")
    assert kept.script("convert 1 vegetable").goods() == {"grain": 1, "food": 1}


def test_a_vegetable_from_another_field_is_no_lettuce():
    assert "take" not in harvest(cards="lettuce_patch", sown="c1 2 vegetable").offers()


@ruling("lettuce_patch", 2)
def test_spices_and_the_crock_add_nothing_to_lettuce():
    cards = "lettuce_patch spices gypsys_crock cooking_hearth_4"
    game = harvest(cards=cards, crops=vegetables_on("lettuce_patch", 2), sheep=1)
    assert game.script("take 4 food").goods() == {"sheep": 1, "food": 4}
    assert game.script("feed 1 sheep").goods() == {"food": 2}


@example("potato_dibber")
def test_the_potato_dibber_starts_each_vegetable_field_with_three():
    game = at("sow_bake", cards="potato_dibber", fields="c1 c2 c3", vegetable=2, grain=1)
    game.play("sow vegetable c1 c2 grain c3")
    assert growing(game) == {"c1": "3 vegetable", "c2": "3 vegetable", "c3": "3 grain"}


@ruling("potato_dibber", 2)
def test_the_potato_dibber_adds_nothing_to_old_fields_or_to_grain():
    game = playing("potato_dibber", wood=1, sown="c1 2 vegetable")
    assert growing(game) == {"c1": "2 vegetable"}

    game = at("sow_bake", cards="potato_dibber", sown="c1 2 vegetable", fields="c2 c3", vegetable=1, grain=1)
    game.play("sow vegetable c2 grain c3")
    assert growing(game) == {"c1": "2 vegetable", "c2": "3 vegetable", "c3": "3 grain"}


@example("riding_plow")
def test_the_riding_plow_plows_three_fields_and_has_one_use_left():
    game = playing("riding_plow", cards=occupations(3), wood=4)
    assert fields(plowing_again(game).script("plow c1 c2 c3")) == "c1 c2 c3"
    plowing_again(game).play("plow d1 d2 d3")
    plowing_again(game).refused("plow e1 e2", "only one field")


@ruling("riding_plow", 1)
def test_one_extra_field_spends_a_use_of_the_riding_plow_and_the_usual_field_none():
    game = at("plow", cards="riding_plow").script("plow c1")
    plowing_again(game).play("plow c2 c3")
    plowing_again(game).play("plow d1 d2")
    plowing_again(game).refused("plow e1 e2", "only one field")
    assert fields(game) == "c1 c2 c3 d1 d2"


@ruling("riding_plow", 2)
@ruling("turnwrest_plow", 2)
@pytest.mark.parametrize("plow", ["riding_plow", "turnwrest_plow"])
def test_an_action_spends_one_use_of_one_plow_and_the_plow_maker_adds_a_field(plow):
    at("plow", cards="riding_plow turnwrest_plow").refused("plow c1 c2 c3 d1", "only 3 fields")

    game = at("plow", cards="riding_plow turnwrest_plow plow_maker", food=2)
    game.refused("plow c1 c2 c3 d1 d2", "only 4 fields")
    game.play(f"plow c1 c2 c3 d1 using {plow} for 1 food")
    assert (fields(game), game.goods(), game.waiting_for()) == ("c1 c2 c3 d1", {"food": 1}, [BEN])
    assert {card: spent for card, spent in game.farm().tallies.items() if spent} == {plow: 1}


@ruling("riding_plow", 3)
def test_the_riding_plows_fields_must_each_be_legal_and_may_be_sown_at_once():
    game = at("plow_sow", cards="riding_plow", fields="c1", stables="d1", grain=4)
    game.refused("plow c2 e3", "must touch")
    game.refused("plow c2 d1", "unused square")
    game.script("plow c2 c3 d3", "sow grain c1 c2 c3 d3")
    assert growing(game) == dict.fromkeys(["c1", "c2", "c3", "d3"], "3 grain")


@example("turnwrest_plow")
def test_the_turnwrest_plow_works_once():
    game = playing("turnwrest_plow", cards=occupations(2), wood=3)
    assert fields(plowing_again(game).script("plow c1 c2")) == "c1 c2"
    plowing_again(game).refused("plow d1 d2", "only one field")
    assert fields(game.script("plow d1")) == "c1 c2 d1"


@ruling("turnwrest_plow", 1)
def test_one_extra_field_spends_the_turnwrest_plow_which_stays_an_improvement():
    game = at("plow", cards="turnwrest_plow clogs mendicant", hand="carp_pond").script("plow c1 c2")
    plowing_again(game).refused("plow d1 d2", "only one field")
    game.script("plow d1", "Ben place wood", "place start_player", "play carp_pond")
    assert game.farm().cards == ["turnwrest_plow", "clogs", "mendicant", "carp_pond"]
