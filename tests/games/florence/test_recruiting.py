import pytest

from tests.games.florence.positions import ANN, BEN, CAT, in_auctions, in_turn

TABLES = {
    "ann": {"recruiting": 1, "works": "lawyer"},
    "ben": {"works": "poet recruiting", "hand": "painter"},
    "cat": {"recruiting": 1},
}


def test_the_recruiting_card_takes_the_place_of_the_profession():
    ann = {"tiles": "theater", "freedoms": "travel", "recruiting": 1}
    game = in_turn(round=2, ann=ann, ben={"works": "poet", "hand": 2, "points": 4}).script("Ann recruit poet")
    assert game.log() == ["Ann recruited the Poet from Ben."]
    assert (len(game.player().hand), game.player().recruiting, game.world.actions_left) == (4, 0, 2)
    assert (game.player(BEN).works, len(game.player(BEN).hand)) == (["recruiting"], 2)
    assert (game.purse(ANN), game.purse(BEN)) == ((3500, 0), (3500, 4))
    game.play(ANN, "work poet 0")
    assert game.event("worked").facts["value"] == 4 + 0 + 3 + 0 + 4


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("lawyer", "The Lawyer is on your own table"),
        ("painter", "The Painter is not on another player’s table"),
        ("recruiting", "A recruiting card cannot be recruited"),
    ],
)
def test_only_a_profession_on_another_table_is_recruited(card, reason):
    game = in_turn(BEN, **TABLES)
    game.refused(ANN, f"recruit {card}", reason)
    assert game.offers()["recruit"].examples() == ["recruit poet"]


def test_the_first_request_wins_and_the_second_keeps_its_card():
    game = in_turn(BEN, **TABLES).script("Cat recruit poet")
    game.refused(ANN, "recruit poet", "You keep your recruiting card")
    assert (game.player(CAT).hand[-1], game.player(ANN).recruiting, game.waiting_for()) == ("poet", 1, [BEN])


def test_a_recruiting_card_is_not_played_as_a_work():
    game = in_turn(**TABLES | {"ann": {"recruiting": 1, "jesters": 3}})
    game.refused(ANN, "work recruiting 0", "A recruiting card cannot be played as a work")
    in_turn(**TABLES).refused(ANN, "work recruiting 0", "No profession in your hand")


def test_a_player_choosing_a_card_cannot_recruit_but_others_can():
    game = in_turn(**TABLES).script("Ann bonus")
    game.refused(ANN, "recruit poet", "Choose your card first")
    assert game.script("Cat recruit poet").player(CAT).hand[-1] == "poet"


def test_a_request_refused_during_a_choice_is_not_queued():
    game = in_turn(top="lakes", **TABLES).script("Ann bonus")
    game.refused(ANN, "recruit poet", "Choose your card first")
    assert game.script("Ann keep lakes").player().recruiting == 1
    assert game.script("Ann recruit poet").player().hand[-1] == "poet"


def test_a_player_placing_a_landscape_cannot_recruit_but_others_can():
    game = in_auctions(**TABLES).script("Ann open park, Ben pass, Cat pass")
    game.refused(ANN, "recruit poet", "Place your landscape first")
    game.script("Cat recruit lawyer, Ann place a7 a6 b6, Ann recruit poet")
    assert (game.player(CAT).hand[-1], game.player(ANN).hand[-1]) == ("lawyer", "poet")


def test_recruiting_does_not_disturb_an_auction():
    game = in_auctions(**TABLES).script("Ann open jester")
    before = game.decision(BEN)
    assert game.script("Ann recruit poet").decision(BEN) == before


def test_recruiting_needs_a_card_which_serves_as_soon_as_it_is_bought():
    game = in_auctions(ben={"works": "poet lawyer"})
    game.refused(ANN, "recruit poet", "You have no recruiting card")
    game.script("Ann open recruiting, Ben pass, Cat pass, Ann recruit poet")
    game.refused(ANN, "recruit lawyer", "You have no recruiting card")
    assert game.player(BEN).works == ["recruiting", "lawyer"]


def test_a_work_of_this_round_may_be_taken_and_is_still_the_best():
    game = in_turn(ann={"hand": "poet lawyer painter", "jesters": 2}, cat={"recruiting": 1})
    game.script("Ann work poet 2, Cat recruit poet").play(ANN, "work lawyer 0")
    assert game.event("worked").facts["value"] == 4 + 3
    assert game.finish_round().purse(ANN) == (3500 + 300 + 700, 2 + 3)


def test_a_profession_may_be_recruited_back_and_played_again():
    game = in_turn(ann={"recruiting": 1, "jesters": 2}, ben={"works": "poet", "recruiting": 1, "jesters": 2})
    game.script("Ann recruit poet, Ann work poet 0, Ben recruit poet, Ann done, Ben work poet 0")
    assert (game.player(ANN).works, game.player(BEN).works) == (["recruiting"], ["recruiting", "poet"])


def test_the_game_never_waits_for_a_recruiter():
    game = in_turn(CAT, **TABLES)
    assert not game.decision(ANN).owed
    assert game.script("Cat done").waiting_for() == [BEN]
