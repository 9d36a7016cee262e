import pytest

from games.florence.orders import bid_within
from tests.games.florence.positions import ANN, BEN, CAT, NAMES, in_auctions, in_turn


def follow(game, limits):
    """Moves for whoever has a limit, until somebody must think. Gives the moves."""
    moves = []
    while True:
        [seat] = game.waiting_for()
        move = bid_within(limits.get(seat, {}), game.view(seat))
        if move is None:
            return ", ".join(moves)
        moves.append(f"{NAMES[seat]} {game.play(seat, move)}")


def on_jester(*limits):
    return {seat: {"jester": limit} for seat, limit in enumerate(limits)}


@pytest.mark.parametrize(
    ("cats_limit", "moves", "winner"),
    [
        (400, "Ben bid 300, Cat bid 400, Ann bid 500, Ben bid 600, Cat pass, Ann pass", BEN),
        (0, "Ben bid 300, Cat pass, Ann bid 400, Ben bid 500, Ann bid 600, Ben pass", ANN),
    ],
)
def test_between_equal_limits_the_order_of_the_bids_decides(cats_limit, moves, winner):
    game = in_auctions().script("Ann open jester")
    assert follow(game, on_jester(600, 600, cats_limit)) == moves
    assert (game.player(winner).jesters, game.player(winner).florins) == (1, 2900)


def test_the_game_waits_for_a_player_without_a_limit():
    game = in_auctions().script("Ann open jester")
    assert (follow(game, on_jester(600, 600)), game.waiting_for()) == ("Ben bid 300", [CAT])


def test_a_limit_is_for_one_stack():
    assert follow(in_auctions().script("Ann open builder"), on_jester(600, 600, 600)) == ""


def test_a_limit_never_opens_or_declines():
    assert follow(in_auctions(), on_jester(600)) == follow(in_auctions(), on_jester(0)) == ""


def test_an_opening_bid_binds_above_the_limit():
    game = in_auctions().script("Ann open jester")
    assert follow(game, on_jester(0, 0, 200)) == "Ben pass, Cat pass"
    assert (game.player(ANN).jesters, game.player(ANN).florins) == (1, 3300)


def test_a_limit_above_the_florins_sells_points():
    game = in_auctions(ben={"florins": 100, "points": 5}).script("Ann open jester")
    follow(game, on_jester(400, 900, 0))
    assert (game.player(BEN).jesters, game.purse(BEN)) == (1, (0, 1))


def test_a_limit_never_bids_more_than_its_owner_can_cover():
    game = in_auctions(ben={"florins": 100, "points": 3}).script("Ann open jester")
    assert follow(game, on_jester(400, 900, 0)) == "Ben bid 300, Cat pass, Ann bid 400"
    assert (game.player(ANN).jesters, game.purse(BEN)) == (1, (100, 3))


def test_a_limit_does_nothing_unless_its_owner_is_to_bid():
    auction = in_auctions().script("Ann open jester")
    for view in (auction.view(ANN), auction.view(CAT), auction.view(None), in_turn().view(ANN)):
        assert bid_within({"jester": 600}, view) is None
