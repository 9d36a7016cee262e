import pytest

from tests.games.florence.positions import ANN, BEN, in_auctions, in_turn

SAVER = {"florins": 200, "points": 5}


def test_points_sell_for_100_each_out_of_turn():
    game = in_turn(BEN, ann=SAVER).script("Ann sell 3")
    assert (game.purse(), game.waiting_for()) == ((500, 2), [BEN])


@pytest.mark.parametrize(
    ("move", "reason"),
    [("sell 6", "cannot sell 6 points: you have 5"), ("sell 0", "1 or more"), ("sell", "stops short")],
)
def test_only_points_that_are_held_can_be_sold(move, reason):
    in_turn(BEN, ann=SAVER).refused(ANN, move, reason)


def test_the_last_point_may_go():
    game = in_turn(BEN, ann=SAVER).script("Ann sell 5")
    assert (game.purse(), game.decision(ANN)) == ((700, 0), None)
    game.refused(ANN, "sell 1", "You have no points to sell")


def test_money_never_buys_points():
    in_turn(BEN, ann=SAVER).refused(ANN, "buy 1", "not your turn")
    in_turn(BEN, ann=SAVER).refused(ANN, "sell -1", "1 or more, not -1")
    in_turn(ANN, ann=SAVER).refused(ANN, "buy 1", "not “buy”")


def test_selling_is_not_an_action():
    game = in_turn(ann=SAVER).script("Ann sell 1, Ann sell 1, Ann sell 1")
    assert (game.waiting_for(), game.world.actions_left) == ([ANN], 2)


@pytest.mark.parametrize(("stack", "owed"), [("prestige", "keep"), ("park", "place")])
def test_points_may_be_sold_while_a_choice_or_a_placement_is_owed(stack, owed):
    game = in_auctions(ann=SAVER).script(f"Ann open {stack}, Ben pass, Cat pass")
    asked = game.decision().step
    game.play(ANN, "sell 2")
    assert (game.purse(), list(game.offers()), game.decision().step) == ((200, 3), [owed, "sell"], asked)


def test_a_sale_leaves_another_players_decision_as_it_was():
    game = in_auctions(ann=SAVER).script("Ann open jester")
    before = game.decision(BEN)
    assert game.script("Ann sell 5").decision(BEN) == before


def test_exactly_the_missing_amount_is_raised_from_points():
    game = in_turn(ann={"florins": 400, "points": 5}).script("Ann build tower e7 f7 g7")
    assert (game.purse(), game.log()[0]) == ((0, 5), "Ann sold 3 points for 300 florins.")


def test_the_points_of_a_building_cannot_pay_for_it():
    game = in_turn(ann={"florins": 400, "points": 2})
    game.refused(ANN, "build tower e7 f7 g7", "costs 700, and you have 400 florins and 2 points to sell")


def test_no_point_is_sold_if_the_florins_suffice():
    game = in_turn(ann={"florins": 700, "points": 2}).script("Ann build tower e7 f7 g7")
    assert (game.purse(), len(game.log())) == ((0, 5), 1)


@pytest.mark.parametrize("move", ["profession", "bonus", "freedom travel"])
def test_points_pay_for_any_action(move):
    assert in_turn(ann={"florins": 100, "points": 2}).script(f"Ann {move}").purse() == (0, 0)
    in_turn(ann={"florins": 100, "points": 1}).refused(ANN, move, "costs 300")


def test_a_refused_placement_sells_nothing():
    in_turn(ann={"florins": 400, "points": 5}).refused(ANN, "build tower d1 e1 f1", "shares an edge")
