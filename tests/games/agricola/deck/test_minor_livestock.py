"""Minor improvements that house animals, or live off them."""

import pytest

from tests.games.agricola.deck.minor_tables import can_keep, cannot_play, final_score, playing, room_for
from tests.games.agricola.deck.tables import at, example, harvest, placing, ruling
from tests.games.agricola.positions import BEN

HOUSE = 1
ROOMY = {"pastures": "d1 e1, d2 e2", "stables": "d1 e1 d2"}


@example("shepherds_pipe")
def test_the_pipe_makes_room_for_sheep_and_not_for_boar():
    farm = {"cards": "shepherds_pipe", "pastures": "e1", "stables": "e1 c3"}
    assert (room_for("sheep", **farm), room_for("boar", **farm)) == (9, 6)


@ruling("shepherds_pipe", 1)
def test_the_pipe_needs_a_sheep_and_does_not_spend_it():
    cannot_play("shepherds_pipe", "needs 1 sheep", boar=1)
    game = playing("shepherds_pipe", sheep=1)
    assert (game.farm().cards, game.goods()) == (["shepherds_pipe"], {"sheep": 1})


@ruling("shepherds_pipe", 2)
def test_the_pipe_adds_after_doubling_and_on_top_of_the_trough_but_not_in_the_house():
    pasture = {"pastures": "d1 e1", "stables": "d1 e1"}
    assert room_for("sheep", cards="shepherds_pipe", **pasture) == 16 + 2 + HOUSE
    assert room_for("sheep", cards="shepherds_pipe drinking_trough", **pasture) == 16 + 2 + 2 + HOUSE
    assert room_for("sheep", cards="shepherds_pipe") == HOUSE


@ruling("shepherds_pipe", 3)
@pytest.mark.parametrize(("stables", "places"), [("c3", 3), ("c3 d3 e3", 3 + 2 + 2)])
def test_the_pipe_does_not_enlarge_the_stablemasters_stable(stables, places):
    assert room_for("sheep", cards="shepherds_pipe stablemaster", stables=stables) == places + HOUSE


@ruling("shepherds_pipe", 4)
def test_the_pipe_gives_the_animal_yard_two_places_for_sheep():
    cards = "shepherds_pipe animal_yard"
    assert room_for("sheep", cards=cards) == 4 + HOUSE
    assert can_keep("3 sheep 1 boar 1 cattle", cards)
    assert not can_keep("4 sheep 1 boar 1 cattle", cards)


@ruling("shepherds_pipe", 5)
@pytest.mark.parametrize(
    ("card", "pastures", "animals", "fit"),
    [
        ("animal_yard", "", "3 sheep 2 boar", True),
        ("animal_yard", "", "3 boar", True),
        ("animal_yard", "", "1 sheep 3 boar", False),
        ("animal_keeper", "d1 e1", "3 sheep 2 boar 2 cattle", True),
        ("animal_keeper", "d1 e1", "4 sheep 2 boar 2 cattle", False),
        ("animal_keeper", "d1 e1", "3 boar 2 cattle", True),
        ("animal_keeper", "d1 e1", "1 sheep 3 boar 2 cattle", False),
    ],
)
def test_a_mixed_place_grows_by_two_only_if_a_sheep_has_one_of_its_usual_places(card, pastures, animals, fit):
    """One of the animals is in the house."""
    assert can_keep(animals, f"shepherds_pipe {card}", pastures=pastures) == fit


@example("animal_yard")
def test_the_animal_yard_and_the_house_keep_one_of_each_kind():
    game = at("cattle", cards="animal_yard", sheep=1, boar=1)
    assert (game.goods(), "keep" in game.offers()) == ({"sheep": 1, "boar": 1, "cattle": 1}, False)
    score = final_score(cards="animal_yard", **game.goods())
    assert [score[line] for line in ("Sheep", "Boar", "Cattle", "Pastures")] == [1, 1, 1, -1]


@ruling("animal_yard", 1)
def test_the_animal_yard_comes_empty_and_is_neither_a_space_nor_a_pasture():
    game = playing("animal_yard", cards="mendicant", wood=2)
    assert (game.goods(), game.waiting_for()) == ({}, [BEN])
    score = final_score(cards="animal_yard", pastures="e1", sheep=1, boar=1, cattle=1)
    assert (score["Pastures"], score["Unused spaces"]) == (1, -12)


@ruling("animal_yard", 2)
def test_animals_in_the_yard_breed_and_score_and_count():
    assert harvest(cards="animal_yard", boar=2, food=4).goods() == {"boar": 3}
    assert final_score(cards="animal_yard", boar=2)["Boar"] == 2
    assert harvest(cards="animal_yard spindle", sheep=3, grain=1).farm().stock["food"] == 1


@ruling("animal_yard", 3)
def test_the_trough_enlarges_the_animal_yard_for_all_and_the_pipe_for_sheep():
    assert can_keep("1 sheep 2 boar 2 cattle", "animal_yard drinking_trough")
    assert room_for("boar", cards="animal_yard drinking_trough") == 4 + HOUSE
    assert room_for("boar", cards="animal_yard shepherds_pipe") == 2 + HOUSE
    assert room_for("sheep", cards="animal_yard shepherds_pipe") == 4 + HOUSE
    assert room_for("sheep", cards="animal_yard shepherds_pipe drinking_trough") == 6 + HOUSE


@example("drinking_trough")
def test_the_trough_adds_two_to_a_pasture():
    assert room_for("boar", cards="drinking_trough", pastures="d1 e1", stables="d1") == 10 + HOUSE
    assert room_for("boar", cards="drinking_trough", pastures="e1") == 4 + HOUSE


@ruling("drinking_trough", 1)
@pytest.mark.parametrize("animal", ["sheep", "boar", "cattle"])
def test_the_trough_counts_once_for_each_pasture_after_doubling(animal):
    farm = {"cards": "drinking_trough", "pastures": "c1 d1 e1, e2", "stables": "c1 d1"}
    assert room_for(animal, **farm) == (24 + 2) + (2 + 2) + HOUSE


@ruling("drinking_trough", 2)
def test_the_trough_helps_the_animal_yard_but_not_the_house_or_an_unfenced_stable():
    assert room_for("cattle", cards="drinking_trough", stables="e3") == 1 + HOUSE
    assert room_for("cattle", cards="drinking_trough animal_yard") == 4 + HOUSE


@example("spindle")
def test_the_spindle_gives_one_food_for_four_sheep_and_two_for_nine():
    assert harvest(cards="spindle", sheep=4, food=4, **ROOMY).goods() == {"sheep": 5, "food": 1}
    assert harvest(cards="spindle", sheep=9, food=4, **ROOMY).goods() == {"sheep": 10, "food": 2}


@ruling("spindle", 1)
@pytest.mark.parametrize(("sheep", "food"), [(2, 0), (3, 1), (4, 1), (5, 2)])
def test_the_spindle_counts_sheep_anywhere_before_they_are_eaten_or_breed(sheep, food):
    game = harvest(cards="spindle fireplace_2", sheep=sheep, pastures="e1", stables="c3 d3")
    assert (game.farm().stock["sheep"], game.farm().stock["food"]) == (sheep, food)
    assert game.script("feed 2 sheep").farm().stock["food"] == food


@example("butter_churn")
def test_the_churn_gives_three_food_for_seven_sheep_and_three_cattle():
    assert harvest(cards="butter_churn", sheep=7, cattle=3, food=4, **ROOMY).farm().stock["food"] == 3


@ruling("butter_churn", 1)
@pytest.mark.parametrize(("sheep", "cattle", "food"), [(2, 1, 0), (5, 3, 2), (6, 4, 4)])
def test_the_churn_rounds_each_kind_down_before_feeding_and_breeding(sheep, cattle, food):
    game = harvest(cards="butter_churn fireplace_2", sheep=sheep, cattle=cattle, boar=1, **ROOMY)
    assert [game.farm().stock[good] for good in ("sheep", "cattle", "food")] == [sheep, cattle, food]
    assert game.script("feed 2 sheep").farm().stock["food"] == food


@example("feed_pellets")
def test_feed_pellets_turn_a_vegetable_into_a_second_cattle_in_time_to_breed():
    game = harvest(cards="feed_pellets", cattle=1, vegetable=1, food=4, pastures="e1", stables="c3")
    assert game.script("trade 1 vegetable for 1 cattle").goods() == {"cattle": 2, "food": 4}
    assert game.script("feed").goods() == {"cattle": 3}


def test_feed_pellets_work_once_in_a_feeding_phase_and_only_for_a_kind_on_the_farm():
    placing(cards="feed_pellets", boar=1, vegetable=1).refused("trade 1 vegetable for 1 boar", "")
    game = harvest(cards="feed_pellets", boar=1, vegetable=2, **ROOMY)
    game.refused("trade 1 vegetable for 1 sheep", "")
    game.script("trade 1 vegetable for 1 boar").refused("trade 1 vegetable for 1 boar", "")


@ruling("feed_pellets", 1)
def test_the_animal_from_feed_pellets_may_complete_a_pair_or_be_cooked_at_once():
    pair = harvest(cards="feed_pellets", boar=1, vegetable=1, food=4, **ROOMY)
    assert pair.script("trade 1 vegetable for 1 boar", "feed").goods() == {"boar": 3}

    no_room = harvest(cards="feed_pellets cooking_hearth_4", cattle=1, vegetable=1)
    no_room.script("trade 1 vegetable for 1 cattle", "keep 1 cattle", "feed")
    assert (no_room.goods(), no_room.farm().begging) == ({"cattle": 1}, 0)


@ruling("feed_pellets", 2)
def test_a_vegetable_just_harvested_pays_for_feed_pellets():
    game = harvest(cards="feed_pellets", sheep=1, sown="c1 2 vegetable", **ROOMY)
    assert game.script("trade 1 vegetable for 1 sheep").goods() == {"sheep": 2}
