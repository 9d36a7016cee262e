"""The words of a turn mail."""

import pytest

from games.agricola.game import AGRICOLA
from games.kit.events import plain_text
from tests.games.agricola.positions import ANN, BEN, a_farm, at, harvest, placing, starting
from tests.games.positions import NAMES


def briefing(game, seat=ANN):
    return game.match.sight(seat).briefing()


def sections(game, seat=ANN):
    return {plain_text(section.title, NAMES): section for section in briefing(game, seat).sections}


def lines(game, title, seat=ANN):
    return [plain_text(line, NAMES) for line in sections(game, seat)[title].lines]


def choices(game, verb=""):
    entries = (entry for listing in briefing(game).listings for entry in listing.entries)
    return {entry.move: entry.gloss for entry in entries if entry.move.startswith(verb)}


def test_the_drawing_names_each_square_and_shows_the_fences():
    game = placing(fields="b1", sown="c1 3 grain, c2 1 vegetable", pastures="d1 e1, e2", stables="e1 c3")
    assert sections(game)["Your farm"].drawing == [
        ".      .      .      .      .      .",
        " a3     b3     c3     d3     e3",
        "               stable",
        ".      .      .      .      +------+",
        " a2     b2     c2 (1) d2    |e2    |",
        " room          veg          |grass |",
        ".      .      .      +------+------+",
        " a1     b1     c1 (3)|d1     e1    |",
        " room   field  grain |grass  stable|",
        ".      .      .      +------+------+",
    ]


def test_the_farm_gives_its_goods_its_needs_and_its_score():
    game = placing(wood=2, food=1, sheep=1, pastures="d1 e1", stables="e1 b3 c3")
    assert lines(game, "Your farm")[1:] == [
        "Supply: 2 wood and 1 food.",
        "Animals: 1 sheep.",
        "Family: 2 people (2 to place) in 2 wooden rooms.",
        "The harvest after round 4 needs 4 food. You have 1.",
        "Room for animals: 8 in pasture d1 e1; 1 in each of the stables b3 c3; 1 in the house. "
        "9 fences left.",
        "Score so far: -5 (+6 for 2 people; +1 each for 1 pasture, 1 sheep, 1 fenced stable; "
        "-1 each for no fields, no grain, no vegetables, no boar, no cattle; -9 for 9 unused).",
    ]


def test_promised_goods_are_told_with_their_rounds():
    game = at("improvement", wood=1, stone=3).script("play well")
    assert "Promised: 1 food in rounds 2 to 6." in lines(game, "Your farm")


def test_another_player_takes_three_lines():
    ben = a_farm(sown="c1 3 grain", clay=2, cards="well")
    assert lines(placing(ben=ben), "Ben: -7 points") == [
        "2 people (2 to place) in 2 wooden rooms; 1 field; 3 grain growing.",
        "Has 2 clay.",
        "Cards: Well.",
    ]


def test_every_usable_space_is_a_choice_that_says_what_it_gives():
    game = placing(piles={"wood": 6}, wood=2)
    found = choices(game, "place")
    assert set(found) == {f"place {space}" for space in game.usable()}
    assert found["place wood"] == "6 wood"
    assert found["place plow"] == "then “plow SQUARE”"
    assert found["place rooms_stables"] == "then “stables SQUARE” (for 2 wood)"


def test_a_space_of_two_parts_tells_how_to_stop_after_one():
    told = choices(placing(wood=5, reed=2))["place rooms_stables"]
    assert told == (
        "then “rooms SQUARE” (for 5 wood and 2 reed) and/or “stables SQUARE …” (up to 2, each for 2 wood); "
        "end with “done” if you do only one"
    )


def test_free_spaces_are_listed_only_when_they_are_not_the_choices():
    game = placing().script("place wood")
    waiting, to_place = lines(game, "Action spaces"), lines(game, "Action spaces", BEN)
    assert waiting[0] == to_place[0] == "Taken by Ann: Wood"
    assert waiting[1].startswith("Free: 1 clay · 1 reed")
    assert not any(line.startswith("Free") for line in to_place)


def test_a_space_that_cannot_be_used_says_why():
    assert "Fences: lacks 4 wood" in lines(placing("fences"), "Free, but of no use to you now")


def test_animals_that_would_run_off_are_warned_of():
    told = choices(placing("sheep", piles={"sheep": 3}))["place sheep"]
    assert told == "3 sheep; BEWARE: 2 sheep would run off"


def test_the_last_placement_before_a_harvest_warns_of_hunger():
    found = choices(placing(round=4, at_home=1, food=1, piles={"fishing": 3}))
    assert found["place fishing"] == "3 food"
    assert found["place wood"] == "3 wood; BEWARE: leaves you 3 food short for this harvest"
    assert found["place plow"] == "then “plow SQUARE”; BEWARE: so far 3 food short for this harvest"


def test_feeding_suggests_a_meal_and_prices_the_begging():
    assert choices(harvest(food=2, grain=2), "feed") == {
        "feed 2 grain": "our suggestion; makes 2 food; everyone eats, with no food left",
        "feed beg 2": "BEWARE: takes 2 begging cards (-6 points)",
    }


def test_a_meal_that_eats_a_parent_says_so():
    game = harvest(food=2, sheep=2, pastures="d1 e1", cards="fireplace_2")
    assert "too few sheep left to breed" in choices(game)["feed 1 sheep"]


def test_keeping_animals_tells_the_fate_of_the_rest():
    game = at("sheep", piles={"sheep": 3}, cards="fireplace_2")
    assert choices(game, "keep") == {"keep 1 sheep": "cook 2 sheep for 4 food"}


def test_fences_are_priced_and_the_rest_have_a_syntax():
    game = at("fences", wood=6)
    assert choices(game) == {
        "fence e1": "4 fences for 4 wood; room for 2 animals",
        "fence e1 e2": "6 fences for 6 wood; room for 4 animals",
    }
    assert "with + between pastures" in briefing(game).listings[0].syntax


def test_stables_are_a_shortlist_with_each_number_that_can_be_built():
    found = choices(at("rooms_stables", wood=8))
    assert set(found.values()) == {f"for {wood} wood" for wood in (2, 4, 6, 8)}
    assert len(found) < 8


def test_sowing_and_baking_tell_their_yield():
    found = choices(at("sow_bake", grain=1, fields="c1", cards="clay_oven"))
    assert found["sow grain c1"] == "grows into 3 grain"
    assert found["bake 1"] == "makes 5 food"


def test_making_food_is_one_short_listing():
    listing = briefing(placing(grain=3, vegetable=2, cards="fireplace_2")).listings[-1]
    assert listing.entries == [("convert 1 grain", "1 food"), ("convert 1 vegetable", "2 food")]
    assert listing.syntax == "convert N GOOD …"


def test_the_hand_is_secret_and_gives_the_terms_of_each_card():
    game = placing(variant="standard", hand="lettuce_patch")
    hand = sections(game)["Minor improvements in your hand"]
    assert hand.secret
    assert hand.lines[0].startswith("Lettuce Patch (free; needs 3 occupations; 1 point): An extra field")
    assert "Lettuce" not in str(briefing(game, BEN))


def test_a_card_among_the_choices_is_described_only_there():
    game = at("improvement", wood=1, stone=3)
    assert choices(game)["play well"].startswith("For 1 wood and 3 stone; 4 points. 1 food at the start")
    assert not any(line.startswith("Well") for line in lines(game, "Other major improvements for sale"))


def test_each_card_of_a_pack_is_in_one_choice():
    game = starting(variant="standard", draft="yes")
    picked = [card for move in choices(game) for card in move.split()[1:]]
    assert sorted(picked) == sorted(game.farm().packs[0])
    assert [section.secret for section in briefing(game).sections] == [True, True]


@pytest.mark.parametrize("seat", [ANN, None])
def test_a_finished_game_has_the_farms_and_no_choices(seat):
    game = harvest(round=14, food=4, ben=a_farm(food=4))
    assert list(sections(game, seat)) == [
        "Your farm" if seat == ANN else "Ann: -14 points",
        "Ben: -14 points",
    ]
    assert not briefing(game, seat).listings


def test_the_verbs_tell_a_move_from_a_remark():
    assert all(map(AGRICOLA.rules.is_move, ["plough c1", "trade clay for reed", "repay nothing", "done"]))
    assert not any(map(AGRICOLA.rules.is_move, ["Thanks, Ben!", "promise me a rematch"]))
