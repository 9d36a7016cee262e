"""Occupations that score for the cards in play, and the Chief and his daughter."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    bonus,
    ended,
    finished,
    played,
    skip_to,
    turn_of,
)
from tests.games.agricola.deck.tables import at, example, placing, ruling
from tests.games.agricola.positions import ANN, BEN, CAT, a_farm

DAUGHTER = "chiefs_daughter"
IMPROVEMENTS = [
    "well",
    "fireplace_2",
    "spices",
    "plane",
    "axe",
    "raft",
    "basket",
    "spindle",
    "canoe",
    "quarry",
]


def ben_plays_the_chief(**parts):
    game = placing(seat=BEN, ben=a_farm(hand="chief", food=2), **parts)
    return game.script("Ben place occupation", "Ben play chief")


def played_in_turn(cards):
    """One in each round, from the first."""
    game = placing(hand=cards, food=9)
    for round, card in enumerate(cards.split(), 1):
        game = skip_to(game, round).script("place occupation", f"play {card}")
    return game


@example("chief")
def test_the_chief_costs_two_food_more_and_scores_each_stone_room():
    game = played("chief", cards="woodcutter", food=3, house="stone", rooms="b1 b2")
    assert game.goods() == {}
    assert bonus(finished(game)) == 4


@ruling("chief", 1)
def test_the_chiefs_two_food_are_due_on_a_free_space_and_the_patron_may_pay_them():
    at("occupation", hand="chief tutor", food=1).refused("play chief", "2 food")
    assert played("chief", food=2).goods() == {}
    assert played("chief", cards="patron", food=1).goods() == {}


@ruling("chief", 2)
def test_the_chief_adds_to_the_half_timbered_house_and_lets_his_daughter_be_played():
    assert bonus(ended(cards="chief half_timbered_house", house="stone", rooms="b1")) == 3 + 3
    assert bonus(ended(cards="chief half_timbered_house", house="clay", rooms="b1")) == 0
    assert ben_plays_the_chief(hand=DAUGHTER).script(f"play {DAUGHTER}").farm().cards == [DAUGHTER]


@example(DAUGHTER)
def test_the_chiefs_daughter_follows_a_rivals_chief_for_nothing_and_scores_a_stone_house():
    game = ben_plays_the_chief(hand=DAUGHTER, house="stone").script(f"play {DAUGHTER}")
    assert (game.farm().cards, game.farm().at_home) == ([DAUGHTER], 2)
    assert bonus(finished(game)) == 3


@ruling(DAUGHTER, 1)
@pytest.mark.parametrize(("house", "score"), [("wood", 0), ("clay", 1), ("stone", 3)])
def test_the_chiefs_daughter_is_played_as_usual_after_ones_own_chief(house, score):
    game = played("chief", hand=DAUGHTER, food=3, house=house)
    assert "play" not in game.offers()
    game = skip_to(game, 2).script("place occupation", f"play {DAUGHTER}")
    assert game.goods() == {}
    assert bonus(finished(game)) == score + (2 if house == "stone" else 0)  # the Chief scores too


@ruling(DAUGHTER, 2)
def test_the_free_chiefs_daughter_counts_for_the_patron_and_the_tutor_but_not_the_writing_desk():
    game = ben_plays_the_chief(hand=f"{DAUGHTER} maid", cards="patron tutor writing_desk")
    game.play(f"play {DAUGHTER}")
    assert (game.goods(), "play" in game.offers()) == ({"food": 2}, False)
    assert bonus(finished(game)) == 1


@ruling(DAUGHTER, 2)
def test_the_occupation_after_a_free_chiefs_daughter_is_priced_as_the_second():
    game = ben_plays_the_chief(hand=f"{DAUGHTER} maid", food=1).script(f"play {DAUGHTER}")
    assert skip_to(game, 2).script("place occupation", "play maid").goods() == {}


@ruling(DAUGHTER, 3)
def test_every_rival_is_asked_once_about_the_chiefs_daughter_and_only_her_holder_can_accept():
    game = ben_plays_the_chief(hand=f"{DAUGHTER} maid", cat=a_farm(hand="tutor mason"))
    assert game.decision(ANN).prompt == game.decision(CAT).prompt
    game.refused(f"play {DAUGHTER}", "not in your hand", seat=CAT)
    game.refused("play maid", "Daughter for nothing")
    game.script("done", "Cat done")
    assert "play" not in game.offers()
    assert "play" not in turn_of(game).offers()


@ruling(DAUGHTER, 3)
def test_nobody_is_asked_about_a_chiefs_daughter_who_is_in_play():
    game = ben_plays_the_chief(cards=DAUGHTER, hand="maid", cat=a_farm(hand="tutor"))
    assert (list(game.offers()), list(game.offers(CAT))) == ([], ["place"])


@example("tutor")
def test_the_tutor_scores_a_later_maid_and_academic_but_not_an_earlier_woodcutter():
    assert bonus(finished(played_in_turn("woodcutter tutor maid academic"))) == 3


@ruling("tutor", 1)
@pytest.mark.parametrize(
    ("cards", "score"), [("tutor maid mason", 2), ("maid tutor mason", 1), ("maid mason tutor", 0)]
)
def test_the_tutor_goes_by_the_order_of_play(cards, score):
    assert bonus(finished(played_in_turn(cards))) == score


@ruling("tutor", 2)
@pytest.mark.parametrize(("cards", "score"), [("tutor academic", 2), ("academic tutor", 0)])
def test_only_a_later_academic_gives_the_tutor_two(cards, score):
    assert bonus(finished(played_in_turn(cards))) == score


@example("reeve")
def test_the_reeve_brings_wood_and_his_points_go_to_two_rivals_with_more_occupations():
    ben, cat = a_farm(cards="maid mason baker grocer"), a_farm(cards="turner potter thatcher carpenter")
    game = played("reeve", round=6, cards="woodcutter renovator", food=1, ben=ben, cat=cat)
    assert game.goods() == {"wood": 3}
    game = finished(game)
    assert [bonus(game, seat) for seat in (ANN, BEN, CAT)] == [0, 3, 3]


def test_the_reeves_wood_dwindles_with_the_rounds():
    wood = [played("reeve", round=round).farm().stock["wood"] for round in range(1, 15)]
    assert wood == [4, 4, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 0]


@ruling("reeve", 1)
@pytest.mark.parametrize(
    ("bens", "scores"), [("", [3, 0, 0]), ("maid", [3, 3, 0]), ("maid mason", [0, 3, 0])]
)
def test_the_reeve_gives_three_points_to_everybody_with_the_most_occupations(bens, scores):
    game = ended(cards="reeve", ben=a_farm(cards=bens))
    assert [bonus(game, seat) for seat in (ANN, BEN, CAT)] == scores


@ruling("reeve", 2)
def test_the_reeve_counts_as_one_and_the_academic_as_two():
    game = ended(cards="reeve maid", ben=a_farm(cards="academic"), cat=a_farm(cards="mason spices plane"))
    assert [bonus(game, seat) for seat in (ANN, BEN, CAT)] == [3, 3, 0]


@example("braggart")
def test_the_braggart_scores_three_for_six_improvements_and_none_for_one_passed_on():
    cards = " ".join(["braggart", *IMPROVEMENTS[:6]])
    game = at("improvement", cards=cards, hand="market_stall", grain=1).script("play market_stall")
    assert bonus(finished(game)) == 3


@ruling("braggart", 1)
@pytest.mark.parametrize(("count", "score"), [(4, 0), (5, 1), (6, 3), (7, 5), (8, 7), (9, 9), (10, 9)])
def test_the_braggart_counts_major_and_minor_improvements_and_no_occupations(count, score):
    assert bonus(ended(cards=" ".join(["braggart", "maid", *IMPROVEMENTS[:count]]))) == score


@ruling("braggart", 1)
def test_the_braggart_does_not_count_cards_that_were_given_up_or_passed_on():
    cards = " ".join(["braggart", *IMPROVEMENTS[:7]])
    game = at("improvement", cards=cards, hand="madonna_statue market_stall", grain=1)
    turn_of(game.script("play madonna_statue return well spices"))
    game.script("place start_player", "play market_stall", "done")
    assert bonus(finished(game)) == 3  # 7 - 2 + 1 improvements
