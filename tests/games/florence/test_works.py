import pytest

from games.florence.rules.components import PROFESSIONS
from tests.games.florence.positions import ANN, BEN, in_turn

SCHOLAR = {
    "tiles": "university, lake, lake",
    "freedoms": "religion",
    "jesters": 2,
    "works": "poet painter",
    "hand": "mathematician lawyer",
    "recruiting": 1,
}
PLAYWRIGHT = {
    "tiles": "theater, lake",
    "jesters": 1,
    "hand": "poet dramatist painter",
    "bonus": "lakes jesters",
}
POET = {"hand": "poet lawyer sculptor"}
POET_AT_15 = POET | {"tiles": "theater, lake", "freedoms": "travel", "jesters": 1}
POET_AT_14 = POET | {"tiles": "theater, lake", "jesters": 2}

PREFERENCES = {
    "mathematician": "university lake religion",
    "theologian": "university park travel",
    "philosopher": "university forest opinion",
    "botanist": "laboratory park religion",
    "alchemist": "laboratory lake opinion",
    "physicist": "laboratory forest travel",
    "watch_maker": "workshop lake travel",
    "goldsmith": "workshop park opinion",
    "bell_maker": "workshop forest religion",
    "cartographer": "library lake religion",
    "lawyer": "library forest opinion",
    "choreographer": "opera forest travel",
    "composer": "opera lake opinion",
    "sculptor": "studio forest religion",
    "painter": "studio lake travel",
    "pharmacist": "hospital park opinion",
    "physician": "hospital forest travel",
    "dramatist": "theater park religion",
    "poet": "theater lake travel",
    "astronomer": "tower forest religion",
    "organ_maker": "chapel forest opinion",
}


def worth(game, move):
    game.play(ANN, move)
    return game.event("worked").facts["value"]


@pytest.mark.parametrize(
    ("change", "value"),
    [
        pytest.param({}, 4 + 3 + 3 + 4 + 5, id="a second lake adds nothing"),
        pytest.param({"tiles": "university, park, park"}, 4 + 0 + 3 + 4 + 5, id="another landscape"),
        pytest.param({"freedoms": "travel"}, 4 + 3 + 0 + 4 + 5, id="another freedom"),
        pytest.param({"jesters": 1}, 4 + 3 + 3 + 2 + 5, id="one jester"),
        pytest.param({"recruiting": 0}, 4 + 3 + 3 + 4 + 4, id="no recruiting card"),
        pytest.param({"bonus": "lakes jesters", "prestige": 1}, 4 + 3 + 3 + 4 + 5, id="other cards"),
    ],
)
def test_a_work_adds_building_landscape_freedom_jesters_and_cards(change, value):
    assert worth(in_turn(round=6, ann=SCHOLAR | change), "work mathematician 0") == value


def test_another_building_adds_nothing():
    ann = SCHOLAR | {"tiles": "laboratory, lake, lake"}
    in_turn(round=6, ann=ann).refused(ANN, "work mathematician 0", "work value of 16")
    assert worth(in_turn(round=5, ann=ann), "work mathematician 0") == 0 + 3 + 3 + 4 + 5


@pytest.mark.parametrize("profession", PREFERENCES)
def test_each_profession_has_its_preferences(profession):
    building, landscape, freedom = PREFERENCES[profession].split()
    game = in_turn(ann={"hand": profession, "tiles": f"{building}, {landscape}", "freedoms": freedom})
    assert worth(game, f"work {profession} 0") == 4 + 3 + 3 + 0 + 1


def test_every_profession_is_tested():
    assert PREFERENCES.keys() == PROFESSIONS.keys()


def test_a_work_moves_the_card_to_the_table_and_uses_nothing_up():
    game = in_turn(ann=POET_AT_15).script("Ann work poet 0")
    ann = game.player()
    assert (ann.hand, ann.works) == (["lawyer", "sculptor"], ["poet"])
    assert (ann.buildings, ann.landscapes, ann.freedoms, ann.jesters) == (
        ["theater"],
        ["lake"],
        ["travel"],
        1,
    )


def test_only_a_profession_in_hand_is_played():
    game = in_turn(ann=SCHOLAR)
    game.refused(ANN, "work poet 0", "The Poet is not in your hand")
    game.refused(ANN, "work sculptor 0", "The Sculptor is not in your hand")
    in_turn(ann={"hand": ""}).refused(ANN, "work poet 0", "You have no profession in your hand")


def test_six_is_too_little_in_the_first_round():
    in_turn(ann=POET | {"tiles": "lake"}).refused(ANN, "work poet 0", "work value of 7")


def test_seven_is_enough_in_the_first_round():
    assert worth(in_turn(ann=POET | {"tiles": "theater"}), "work poet 0") == 7


def test_fifteen_is_enough_in_the_fifth_round_but_not_in_the_sixth():
    assert worth(in_turn(round=5, ann=POET_AT_15), "work poet 0") == 15
    in_turn(round=6, ann=POET_AT_15).refused(ANN, "work poet 0", "work value of 16")


@pytest.mark.parametrize(("number", "minimum"), list(enumerate([7, 10, 12, 14, 15, 16, 17], start=1)))
def test_each_round_has_its_minimum(number, minimum):
    def poet_worth(value):
        jesters, works = divmod(value - 4 - 1, 2)
        return in_turn(
            round=number, ann={"hand": "poet", "tiles": "theater", "jesters": jesters, "works": works}
        )

    poet_worth(minimum - 1).refused(ANN, "work poet 0", f"work value of {minimum}")
    assert worth(poet_worth(minimum), "work poet 0") == minimum


def test_bonus_cards_are_not_played_unasked():
    in_turn(round=4, ann=PLAYWRIGHT).refused(ANN, "work poet 0", "worth 12, and this round needs 14")


def test_several_bonus_cards_serve_one_work_and_take_no_action():
    game = in_turn(round=4, ann=PLAYWRIGHT)
    assert worth(game, "work poet 0 with lakes jesters") == 4 + 3 + 0 + 2 + 3 + 2 + 2
    assert (game.player().bonus, game.world.actions_left) == ([], 1)


def test_each_of_two_works_must_reach_the_minimum_by_itself():
    game = in_turn(round=4, ann=PLAYWRIGHT)
    assert worth(game, "work poet 0 with lakes") == 14
    game.refused(ANN, "work dramatist 0 with jesters", "work value of 14")
    assert (game.player().hand, game.player().bonus) == (["dramatist", "painter"], ["jesters"])
    assert (game.waiting_for(), game.world.actions_left) == ([ANN], 1)


def test_a_bonus_card_must_be_held_and_serves_once():
    game = in_turn(ann=PLAYWRIGHT)
    game.refused(ANN, "work poet 0 with parks", "one of your bonus cards")
    game.refused(ANN, "work poet 0 with lakes lakes", "named twice")
    game.play(ANN, "work poet 0 with lakes")
    game.refused(ANN, "work painter 0 with lakes", "one of your bonus cards")
    in_turn(ann=POET_AT_15).refused(ANN, "work poet 0 with lakes", "You have no bonus card")


def test_the_first_work_still_counts_as_a_card_for_the_second():
    game = in_turn(ann=PLAYWRIGHT).script("Ann work poet 0")
    assert (worth(game, "work dramatist 0"), game.waiting_for()) == (4 + 0 + 0 + 2 + 3, [BEN])


@pytest.mark.parametrize(
    ("ann", "points", "florins", "told"),
    [
        (POET_AT_15, 0, 1500, "worth 15: 1500 florins"),
        (POET_AT_15, 4, 700, "worth 15: 4 points and 700 florins"),
        (POET_AT_15, 7, 100, "worth 15: 7 points and 100 florins"),
        (POET_AT_14, 7, 0, "worth 14: 7 points"),
    ],
)
def test_each_point_taken_costs_200_of_the_income(ann, points, florins, told):
    game = in_turn(ann=ann).script(f"Ann work poet {points}")
    assert game.purse() == (3500 + florins, points)
    assert game.log() == [f"Ann completed a work by the Poet, {told}."]


def test_money_in_hand_buys_no_further_point():
    in_turn(ann=POET_AT_15).refused(ANN, "work poet 8", "worth 15 pays at most 7 points, not 8")


def test_the_points_taken_are_never_negative():
    in_turn(ann=POET_AT_14 | {"points": 5}).refused(ANN, "work poet -1", "0 or more, not -1")


def test_bonus_cards_are_paid_out_like_the_rest():
    assert in_turn(ann=PLAYWRIGHT).script("Ann work poet 8 with lakes jesters").purse() == (3500, 8)
