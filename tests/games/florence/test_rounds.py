import pytest

from tests.games.florence.positions import ANN, BEN, CAT, DAN, in_auctions, in_turn

POET_AT_13 = {"hand": "poet sculptor goldsmith", "tiles": "theater, lake", "freedoms": "travel"}


def values(game):
    return [event.facts["value"] for event in game.events if event.kind == "worked"]


def assert_round_three_begins(game):
    assert (game.match.stage(), game.waiting_for()) == ("Round 3 of 7 · Auction", [BEN])
    assert len(game.offers(BEN)["open"].examples()) == 7


def second_round(**seats):
    """Ann buys a recruiting card, so a stack is closed and she has one card more."""
    return in_auctions(round=2, **seats).script("Ann open recruiting, Ben pass, Cat pass").finish_auctions()


def test_the_highest_single_work_scores_three_however_it_was_paid():
    ann = {"hand": "mathematician botanist", "works": 2, "tiles": "laboratory, lake", "freedoms": "religion"}
    game = second_round(ann=ann, ben=POET_AT_13)
    game.script("Ann work mathematician 0, Ann work botanist 0, Ben work poet 0, Ben done, Cat done")
    assert (values(game), game.points(), game.player(BEN).florins) == ([11, 12, 13], [0, 3, 0], 4800)
    assert_round_three_begins(game)


def test_all_who_tie_for_the_best_work_score_three_once():
    ann = {"hand": "watch_maker painter", "tiles": "workshop, studio, lake", "freedoms": "travel"}
    cat = {"hand": "lawyer physicist composer", "tiles": "library, forest", "jesters": 1}
    game = second_round(ann=ann, ben=POET_AT_13, cat=cat)
    game.script("Ann work watch_maker 0, Ann work painter 0, Ben work poet 0, Ben done")
    assert values(game) == [13, 13, 13]
    game.script("Cat work lawyer 0, Cat done")
    assert (values(game), game.points()) == ([12], [3, 3, 0])
    assert_round_three_begins(game)


def test_a_round_without_works_scores_nothing_whatever_came_before():
    game = in_turn(CAT, first=CAT, cat=POET_AT_13).script("Cat work poet 0").finish_round()
    assert game.points() == [0, 0, 3]
    game.script("Ann open jester, Ben pass, Cat pass").finish_round()
    assert game.points() == [0, 0, 3]
    assert_round_three_begins(game)


def test_a_lesser_second_work_does_not_replace_the_first():
    game = in_turn(ann=POET_AT_13 | {"jesters": 2}, ben={"hand": "lawyer", "jesters": 4})
    game.script("Ann work poet 8, Ann work sculptor 0, Ben work lawyer 0, Ben done, Cat done")
    assert (values(game), game.points()) == ([17, 7, 9], [8 + 3, 0, 0])


def test_bonus_cards_count_towards_the_best_work():
    ann = {"hand": "lawyer", "jesters": 4, "bonus": "jesters"}
    game = in_turn(ann=ann, ben=POET_AT_13)
    game.script("Ann work lawyer 0 with jesters, Ann done, Ben work poet 0, Ben done, Cat done")
    assert game.points() == [3, 0, 0]
    assert "Ann scored 3 points for the best work of the round, worth 17." in game.log()


def test_turns_go_clockwise_from_the_start_player():
    game = in_auctions(4, first=CAT).finish_auctions().script("Cat done, Dan done, Ann done, Ben done")
    assert (game.world.round, game.waiting_for()) == (2, [DAN])


@pytest.mark.parametrize(
    ("players", "starters"),
    [(3, [0, 1, 2, 0, 1, 2, 0]), (4, [0, 1, 2, 3, 0, 1, 2]), (5, [0, 1, 2, 3, 4, 0, 1])],
)
def test_the_start_moves_clockwise_through_seven_rounds(players, starters):
    game = in_auctions(players)
    for starter in starters:
        assert (game.result(), game.waiting_for()) == (None, [starter])
        assert game.finish_auctions().waiting_for() == [starter]
        game.finish_round()
    assert (game.waiting_for(), game.match.stage()) == ([], "Final scores")


def test_buying_and_declining_last_for_one_round():
    game = in_auctions().script("Ann open jester, Ben pass, Cat pass").finish_round()
    assert game.log()[-1] == "Round 2 began. A work needs a value of 10."
    game.script("Ben open jester, Cat bid 300, Ann bid 400, Ben pass, Cat pass")
    assert game.player(ANN).jesters == 2
