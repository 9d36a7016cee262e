"""Each hook of a card, through real moves. The figures are those of the cards' printed examples."""

import pytest

from games.agricola.rules.cards import Card
from tests.games.agricola.made_up_cards import HAND_CARDS
from tests.games.agricola.positions import ANN, BEN, a_farm, at, harvest, placing

pytestmark = pytest.mark.usefixtures("hand_cards")


def test_some_made_up_card_uses_each_hook():
    hooks = {name for name in vars(Card) if not name.startswith("_")} - {"full_name", "task"}
    assert hooks <= {name for card in HAND_CARDS if type(card) is not Card for name in vars(type(card))}


def test_a_card_does_nothing_in_a_hand_or_for_another_player():
    assert at("grain", hand="corn_scoop", ben=a_farm(cards="corn_scoop")).goods() == {"grain": 1}


def test_a_prerequisite_bars_a_card():
    parts = {"variant": "standard", "hand": "animal_yard", "wood": 2}
    at("improvement", **parts, clay=2).refused("play animal_yard", "needs an occupation")
    placing("improvement", **parts).refused("place improvement", "The Animal Yard needs an occupation")
    assert at("improvement", **parts, cards="carter").script("play animal_yard").goods() == {}


def test_a_task_that_the_hand_cannot_meet_is_no_dead_end():
    game = at("improvement", variant="standard", hand="apprenticeship carter", grain=1)
    game.script("play apprenticeship", "convert 1 grain")
    assert game.script("done").waiting_for() == [BEN]


def test_a_card_acts_at_the_start_of_a_round_after_promised_goods_arrive():
    game = at("improvement", round=11, house="stone", cards="plow_driver", wood=1, stone=3)
    game.script("play well").idle_until(12)
    assert (game.decision().prompt, game.goods()["food"]) == (
        "You may plow a field for 1 food, thanks to the Plow Driver.",
        1,
    )
    game.play("plow c1")
    assert game.log() == ["Ann plowed c1 for 1 food, thanks to the Plow Driver."]
    assert (game.farm().stock["food"], game.farm().at_home) == (0, 2)


def test_a_task_that_cannot_be_paid_for_is_skipped():
    assert list(harvest(house="stone", cards="plow_driver").offers()) == ["place"]


def test_a_card_adds_to_a_space():
    game = at("grain", cards="corn_scoop")
    assert game.log() == ["Ann took 1 grain.", "Ann took 1 grain, thanks to the Corn Scoop."]
    assert game.goods() == {"grain": 2}


@pytest.mark.parametrize(("good", "goods"), [("food", {"food": 3}), ("reed", {"food": 2, "reed": 1})])
def test_a_card_offers_a_choice(good, goods):
    game = at("fishing", piles={"fishing": 2}, cards="raft").script(f"take {good}")
    assert (game.goods(), game.waiting_for()) == (goods, [BEN])


def test_a_card_follows_its_owners_deed():
    assert at("wood", cards="woodcutter").goods() == {"wood": 4}
    assert at("p3_resource", players=3, cards="woodcutter").script("take wood").goods() == {"wood": 2}
    assert at("p5_reed_stone_wood", players=5, cards="woodcutter").goods()["wood"] == 2
    assert at("wood", ben=a_farm(cards="woodcutter")).goods(BEN) == {}


def test_a_card_follows_another_players_deed():
    game = at("sow_bake", cards="stone_oven", grain=2, ben=a_farm(cards="bread_seller")).script("bake 2")
    assert (game.goods(), game.goods(BEN)) == ({"food": 8}, {"food": 2})


def test_a_card_shares_a_space_with_other_players_only():
    game = placing(seat=BEN, cards="field_warden").script("Ben place plow", "Ben plow c1")
    game.script("place plow", "plow c1", "Ben place grain")
    game.refused("place plow", "already there")
    game.refused("place grain", "already there")


def test_a_card_adds_to_what_is_sown():
    game = at("sow_bake", cards="potato_dibber", fields="c1 c2 c3", vegetable=2, grain=1)
    game.play("sow grain c3 vegetable c1 c2")
    assert [crop.count for crop in game.farm().crops.values()] == [3, 3, 3]


@pytest.mark.parametrize(
    ("cards", "wood", "reed"),
    [("axe", 4, 4), ("thatcher", 10, 2), ("axe thatcher", 4, 2), ("thatcher axe", 4, 2)],
)
def test_a_discount_comes_off_any_price_of_each_room(cards, wood, reed):
    game = at("rooms_stables", cards=cards, wood=wood, reed=reed)
    assert (game.play("rooms b1 b2"), game.goods()) == ("rooms b1 b2", {})


def test_the_player_chooses_between_prices_room_by_room():
    game = at("rooms_stables", cards="clay_roof", wood=10, reed=4, clay=4)
    game.refused("rooms b1 for 5 wood", "5 wood and 2 reed or 5 wood and 2 clay")
    game.play("rooms b1 b2 for 10 wood 2 reed 2 clay")
    assert game.goods() == {"reed": 2, "clay": 2}


def test_a_renovation_with_two_prices_is_asked_about():
    game = at("renovate_improvement", cards="clay_roof", clay=3, reed=1)
    assert game.offers()["renovate"].examples() == ["renovate for 2 clay 1 reed", "renovate for 3 clay"]
    assert game.script("renovate for 3 clay").goods() == {"reed": 1}


def test_a_discount_counts_once_for_a_renovation_or_a_card():
    assert at("renovate_improvement", cards="thatcher", rooms="b1 b2", clay=4).farm().house == "clay"
    assert at("improvement", cards="stonecutter", clay=3).script("play clay_oven").goods() == {}


@pytest.mark.parametrize(("pasture", "wood"), [("d1 e1", 3), ("e1", 1)])
def test_a_discount_may_depend_on_the_number_of_fences(pasture, wood):
    assert at("fences", cards="hedge_keeper", wood=wood).script(f"fence {pasture}").goods() == {}
    placing("fences", cards="hedge_keeper").refused("place fences", "you have no wood")


def test_a_card_converts_at_any_time():
    assert placing(seat=BEN, cards="windmill", grain=3).script("convert 2 grain").goods() == {
        "grain": 1,
        "food": 4,
    }
    assert harvest(cards="windmill", grain=3).offers()["feed"].first_example() == "feed 2 grain"


def test_a_card_converts_once_in_a_feeding():
    game = harvest(cards="master_brewer", grain=2).script("feed 2 grain")
    assert (game.goods(), game.farm().begging) == ({}, 0)
    assert placing(cards="master_brewer", grain=1).script("convert 1 grain").goods() == {"food": 1}


def test_a_card_bakes():
    assert at("sow_bake", cards="bakers_oven fireplace_2", grain=3).script("bake 3").goods() == {"food": 12}


@pytest.mark.parametrize(("pasture", "stables", "holds"), [("d1 e1", "e1", 10), ("e1", "", 4)])
def test_a_card_enlarges_pastures(pasture, stables, holds):
    game = at("sheep", piles={"sheep": 20}, cards="drinking_trough", pastures=pasture, stables=stables)
    assert game.goods() == {"sheep": holds + 1}


def test_a_card_houses_animals_of_different_kinds():
    game = at("sheep", cards="animal_yard", boar=1, cattle=1)
    assert (game.goods(), game.waiting_for()) == ({"sheep": 1, "boar": 1, "cattle": 1}, [BEN])
    assert at("sheep", piles={"sheep": 2}, cards="animal_yard", boar=1, cattle=1).waiting_for() == [ANN]


@pytest.mark.parametrize(("sheep", "food"), [(2, 0), (4, 1), (9, 2)])
def test_a_card_acts_in_the_field_phase(sheep, food):
    game = harvest(cards="spindle", pastures="c1 d1 e1", stables="e1", sheep=sheep)
    assert game.farm().begging == 4 - food


@pytest.mark.parametrize(("people", "newborn", "eaten"), [(5, 0, 7), (4, 1, 6)])
def test_a_card_changes_what_the_family_eats(people, newborn, eaten):
    assert harvest(cards="cook", people=people, newborn=newborn).farm().begging == eaten


@pytest.mark.parametrize(
    ("pasture", "before", "after"), [("c1 d1 e1", 4, 6), ("c1 d1 e1", 3, 4), ("d1 e1", 4, 5)]
)
def test_a_card_adds_young_as_far_as_there_is_room(pasture, before, after):
    assert harvest(cards="shepherd", pastures=pasture, sheep=before).idle_until(5).goods() == {"sheep": after}


def test_a_card_scores_a_bonus():
    lines = harvest(14, cards="clogs", house="stone", rooms="a3 b1 b2").result().lines[ANN]
    assert [(line.detail, line.points) for line in lines if line.label == "Bonus"] == [("Clogs 2", 2)]
