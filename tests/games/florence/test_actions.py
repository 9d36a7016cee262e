import pytest

from tests.games.florence.positions import ANN, BEN, in_turn

OPINION = {"freedoms": "opinion"}


def test_one_profession_a_turn():
    game = in_turn(top="poet").script("Ann profession, Ann keep poet")
    game.refused(ANN, "profession", "may not take another profession this turn")
    game.play(ANN, "freedom travel")
    assert (game.purse(), game.player().hand[-1], game.waiting_for()) == ((2900, 0), "poet", [BEN])


def test_one_freedom_a_turn():
    game = in_turn().script("Ann freedom travel")
    game.refused(ANN, "freedom religion", "may not take another freedom this turn")
    game.play(ANN, "done")
    assert (game.purse(), game.player().freedoms, game.waiting_for()) == ((3200, 0), ["travel"], [BEN])


def test_two_bonus_cards_a_turn_one_after_the_other():
    game = in_turn(top="lakes parks forests jesters builders freedoms").script("Ann bonus")
    game.refused(ANN, "bonus", "Start your move with “keep”")
    game.script("Ann keep parks, Ann bonus")
    assert game.waiting_for() == [ANN]
    game.play(ANN, "keep freedoms")
    assert (game.player().bonus, game.player().florins) == (["parks", "freedoms"], 2900)
    assert (len(game.deck("bonus")), game.waiting_for()) == (18, [BEN])


def test_two_buildings_a_turn_and_no_third_action():
    game = in_turn().script("Ann build tower e7 f7 g7, Ann build chapel a6 a7 b7")
    assert game.purse() == (2100, 6)
    game.refused(ANN, "freedom travel", "not your turn")


def test_the_limits_of_a_turn_do_not_reach_the_next_player():
    game = in_turn().script("Ann freedom travel, Ann done, Ben freedom travel")
    assert (game.player(BEN).freedoms, game.waiting_for()) == (["travel"], [BEN])


def test_unused_actions_are_lost():
    game = in_turn().script("Ann done")
    assert game.log() == ["Ann took no action."]
    game.finish_round().finish_auctions().script("Ben done, Cat done")
    assert game.script("Ann freedom travel, Ann build tower e7 f7 g7").world.round == 3


def test_a_player_who_can_do_nothing_still_ends_the_turn():
    game = in_turn(ann={"florins": 0})
    assert (game.waiting_for(), game.decision().examples()) == ([ANN], ["done"])
    assert all(game.decision().barred[verb] for verb in ("work", "build", "profession", "freedom", "bonus"))


def test_three_players_share_two_of_a_freedom():
    in_turn(ben=OPINION, cat=OPINION).refused(ANN, "freedom opinion", "no freedom of Opinion left")


def test_four_players_share_three_of_a_freedom():
    game = in_turn(players=4, ben=OPINION, cat=OPINION).script("Ann freedom opinion")
    assert (game.player().freedoms, game.world.supply["opinion"]) == (["opinion"], 0)


def test_a_player_owns_a_freedom_once():
    game = in_turn(round=2, ann={"freedoms": "travel"})
    game.refused(ANN, "freedom travel", "already have freedom of Travel")
    assert game.offers()["freedom"].examples() == ["freedom religion", "freedom opinion"]


def test_a_building_serves_a_work_in_the_same_turn():
    game = in_turn(ann={"hand": "poet lawyer painter"})
    game.refused(ANN, "work poet 0", "work value of 7")
    game.script("Ann build theater e7 f7 g7 f6 f5, Ann work poet 0")
    assert (game.event("worked").facts["value"], game.purse()) == (7, (3500, 3))


@pytest.mark.parametrize(
    ("first_action", "work", "value"),
    [
        ("Ann freedom travel", "work poet 0", 3 + 3 + 3),
        ("Ann profession, Ann keep composer", "work composer 0", 3 + 4),
        ("Ann bonus, Ann keep lakes", "work poet 0 with lakes", 3 + 3 + 2),
    ],
)
def test_a_freedom_or_a_card_serves_a_work_in_the_same_turn(first_action, work, value):
    game = in_turn(top="composer lakes", ann={"hand": "poet lawyer painter", "tiles": "lake"})
    game.script(first_action).play(ANN, work)
    assert game.event("worked").facts["value"] == value


def test_the_income_of_a_work_pays_for_the_second_action():
    game = in_turn(ann={"florins": 0, "hand": "poet lawyer painter", "tiles": "theater e7 f7 g7 f6 f5"})
    game.refused(ANN, "build chapel a6 a7 b7", "A building costs 700, and you have 0 florins")
    assert game.script("Ann work poet 0, Ann build chapel a6 a7 b7").purse() == (0, 3)
