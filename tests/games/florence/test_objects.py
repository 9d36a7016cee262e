"""What the winner of an auction gets."""

from tests.games.florence.positions import ANN, BEN, CROWDED, in_auctions


def ann_buys(game, stack):
    """For 200: those ahead of her decline, and those after her pass."""
    while game.waiting_for() != [ANN]:
        game.play(*game.waiting_for(), "decline")
    game.play(ANN, f"open {stack}")
    while game.world.auction:
        game.play(*game.waiting_for(), "pass")
    return game


def test_each_landscape_of_a_type_already_owned_scores_three():
    game, points = in_auctions(), []
    for kind, squares in [
        ("park", "a7 a6 b6"),
        ("lake", "e1 f1 f2 g2"),
        ("park", "g7 g6 f6"),
        ("park", "d4 d5 e4"),
    ]:
        ann_buys(game, kind)
        assert game.waiting_for() == [ANN]
        game.refused(ANN, "open jester", "Start your move with “place”")
        game.refused(BEN, "open jester", "not your turn")
        game.play(ANN, f"place {squares}")
        points.append(game.player().points)
        game.finish_round()
    assert points == [0, 0, 3, 6]
    assert (game.world.supply["park"], game.world.supply["lake"]) == (3, 5)


def test_a_landscape_cannot_be_kept_aside_or_swapped():
    game = ann_buys(in_auctions(), "park")
    for move in ("pass", "decline", "done"):
        game.refused(ANN, move, "Start your move with “place”")
    game.refused(ANN, "place lake e1 f1 f2 g2", "The tile to place is a park")


def test_a_landscape_with_one_place_is_placed_unasked():
    game = ann_buys(in_auctions(ann={"tiles": f"{CROWDED}, park a3 a4 b4, park d1 d2 e2"}), "lake")
    assert game.log()[-1] == "Ann placed a lake on c6 d5 d6 e5, and scored 3 points for having another."
    assert (game.player().points, game.waiting_for()) == (3, [BEN])


def test_the_second_and_third_builders_score_three_each():
    game, purses = in_auctions(), []
    for _ in range(3):
        purses.append(ann_buys(game, "builder").purse())
        game.finish_round()
    assert purses == [(3300, 0), (3100, 3), (2900, 6)]
    assert (game.player().builders, game.world.supply["builder"]) == (3, 3)


def test_the_points_of_an_object_cannot_pay_for_it():
    game = in_auctions(ben={"florins": 200, "builders": 1, "tiles": "park"})
    assert "Ben passed on the builder." in game.script("Ann open builder").log()
    assert "Ben passed on the park." in game.script("Cat bid 300, Ann pass, Ann open park").log()


def test_one_player_may_own_every_jester():
    game = ann_buys(in_auctions(ann={"jesters": 6}), "jester")
    assert (game.player().jesters, game.player().points, game.player().tiles) == (7, 0, [])
    game.finish_round().refused(BEN, "open jester", "There is no jester left")


def test_the_last_player_in_resolves_the_object_before_the_actions_begin():
    game = ann_buys(in_auctions(first=BEN), "park")
    assert (game.world.phase, game.waiting_for()) == ("auction", [ANN])
    game.play(ANN, "place a7 a6 b6")
    assert (game.world.phase, game.waiting_for()) == ("actions", [BEN])
