import pytest

from tests.games.florence.positions import ANN, BEN, CAT, CROWDED, DAN, in_auctions

ONLY_CAT_IS_IN = "Ann open jester, Ben pass, Cat pass, Ben open builder, Cat pass"


def test_the_last_bidder_pays_and_the_outbid_opener_opens_again():
    game = in_auctions().script("Ann open jester, Ben bid 300, Cat pass, Ann bid 400, Ben bid 500")
    assert game.waiting_for() == [ANN]
    game.play(ANN, "pass")
    assert [game.player(seat).florins for seat in (ANN, BEN, CAT)] == [3500, 3000, 3500]
    assert (game.player(BEN).jesters, game.player(BEN).out, game.world.supply["jester"]) == (1, True, 6)
    game.refused(ANN, "open jester", "A jester has already been sold this round")
    game.play(ANN, "open lake")
    assert game.waiting_for() == [CAT]
    game.play(CAT, "bid 300")


@pytest.mark.parametrize("price", [400, 250, 200])
def test_a_raise_is_exactly_100(price):
    game = in_auctions().script("Ann open lake")
    game.refused(BEN, f"bid {price}", "exactly 100: bid 300, or pass")
    assert game.decision(BEN).examples() == ["bid 300", "pass"]


def test_an_opening_bid_is_exactly_200():
    in_auctions().refused(ANN, "open lake 300", "opens at exactly 200")


def test_nobody_bids_out_of_turn():
    game = in_auctions().script("Ann open lake")
    game.refused(CAT, "bid 300", "not your turn")
    game.refused(ANN, "bid 300", "not your turn")


def test_a_pass_is_final_for_that_object():
    game = in_auctions().script("Ann open lake, Ben pass, Cat bid 300")
    game.refused(BEN, "bid 400", "not your turn")
    assert game.waiting_for() == [ANN]
    game.play(ANN, "bid 400")
    assert game.waiting_for() == [CAT]


def test_opening_and_bidding_are_not_confused():
    game = in_auctions()
    game.refused(ANN, "bid 200", "No auction is running")
    game.refused(ANN, "pass", "To buy nothing this round, decline")
    game.play(ANN, "open lake")
    game.refused(BEN, "open park", "An auction is running")
    game.refused(BEN, "decline", "An auction is running")


def test_a_closed_or_empty_stack_cannot_be_opened():
    forests = {"tiles": "forest, forest, forest"}
    game = in_auctions(round=7, ben=forests, cat=forests)
    game.script("Ann open jester, Ben bid 300, Cat pass, Ann pass")
    game.refused(ANN, "open jester", "already been sold this round")
    game.refused(ANN, "open forest", "There is no forest left")
    assert game.offers()["open"].examples() == [
        f"open {stack}" for stack in ("lake", "park", "builder", "prestige", "recruiting")
    ]
    game.play(ANN, "open park")
    assert (game.world.auction.stack, game.world.auction.price) == ("park", 200)


def test_an_empty_prestige_deck_cannot_be_opened():
    in_auctions(ben={"prestige": 14}).refused(ANN, "open prestige", "There is no prestige card left")


def test_the_opener_is_the_first_still_in_from_the_start_player():
    game = in_auctions(4, first=CAT)
    game.script("Cat open builder, Dan bid 300, Ann pass, Ben pass, Cat pass")
    assert (game.player(DAN).builders, game.player(DAN).florins) == (1, 3200)
    game.script("Cat open jester, Ann pass, Ben pass")
    assert (game.player(CAT).jesters, game.player(CAT).florins) == (1, 3300)
    game.script("Ann open recruiting, Ben bid 300, Ann bid 400, Ben pass")
    assert game.player(ANN).recruiting == 1


def test_declining_is_for_the_whole_phase():
    game = in_auctions().script("Ann decline")
    for move in ("Ben open jester", "Cat bid 300", "Ben pass"):
        game.script(move).refused(ANN, "bid 400", "not your turn")
    assert (game.player(CAT).jesters, game.waiting_for()) == (1, [BEN])
    assert "last one in" in game.decision(BEN).prompt
    game.play(BEN, "open builder")
    assert (game.match.stage(), game.purse(ANN)) == ("Round 1 of 7 · Actions", (3500, 0))


def test_if_all_decline_the_actions_begin():
    game = in_auctions().script("Ann decline, Ben decline, Cat decline")
    assert (game.match.stage(), game.waiting_for()) == ("Round 1 of 7 · Actions", [ANN])
    assert (game.world.sales, game.world.supply) == ({}, in_auctions().world.supply)


def test_the_last_player_buys_for_200_even_with_nothing_to_recruit():
    game = in_auctions().script(ONLY_CAT_IS_IN)
    game.play(CAT, "open recruiting")
    assert (game.player(CAT).recruiting, game.player(CAT).florins) == (1, 3300)
    assert (game.world.phase, game.world.supply["recruiting"]) == ("actions", 4)


def test_the_last_player_cannot_buy_from_a_closed_stack():
    in_auctions().script(ONLY_CAT_IS_IN).refused(CAT, "open jester", "already been sold")


def test_the_last_player_may_decline():
    game = in_auctions().script(f"{ONLY_CAT_IS_IN}, Cat decline")
    assert (game.player(CAT).florins, game.world.phase) == (3500, "actions")


def test_a_bid_may_rest_on_points_which_are_sold_only_on_winning():
    game = in_auctions(ben={"florins": 100, "points": 3}).script("Ann open jester, Ben bid 300, Cat pass")
    assert game.purse(BEN) == (100, 3)
    game.play(ANN, "pass")
    assert (game.purse(BEN), game.player(BEN).jesters) == ((0, 1), 1)
    assert game.log()[1:] == ["Ben sold 2 points for 200 florins.", "Ben bought a jester for 300 florins."]


def test_a_player_who_cannot_cover_a_raise_is_passed():
    game = in_auctions(ben={"florins": 100, "points": 3}).script("Ann open jester, Ben bid 300, Cat pass")
    game.play(ANN, "bid 400")
    assert "Ben passed on the jester." in game.log()
    assert "The bid costs 500, and you have 100 florins and 3 points" in game.event("could_not").text
    assert (game.purse(BEN), game.purse(ANN), game.player(ANN).jesters) == ((100, 3), (3100, 0), 1)


def test_a_bid_may_take_all_that_a_player_has():
    game = in_auctions(ben={"florins": 100, "points": 2})
    assert game.script("Ann open jester, Ben bid 300, Cat pass, Ann pass").purse(BEN) == (0, 0)


def test_the_high_bidder_who_sells_points_can_still_pay():
    game = in_auctions(ben={"florins": 0, "points": 3})
    game.script("Ann open jester, Ben bid 300, Ben sell 2, Cat pass, Ann pass")
    assert (game.purse(BEN), game.player(BEN).jesters) == ((0, 0), 1)


def test_an_opener_who_cannot_cover_200_is_declined():
    game = in_auctions(ann={"florins": 100}, ben={"florins": 100, "points": 1})
    assert (game.player(ANN).out, game.waiting_for()) == (True, [BEN])
    assert game.log(ANN) == [
        "Ann declined, and bought nothing this round.",
        "There was no open stack that you could pay for and take.",
    ]


def test_a_fourth_builder_cannot_be_opened():
    in_auctions(ann={"builders": 3}).refused(ANN, "open builder", "You have 3 builders")


def test_a_player_with_three_builders_is_passed_on_a_fourth_but_stays_in():
    game = in_auctions(first=BEN, ann={"builders": 3}).script("Ben open builder, Cat bid 300")
    assert ("Ann passed on the builder." in game.log(), game.waiting_for()) == (True, [BEN])
    assert game.script("Ben pass, Ben open jester").waiting_for() == [ANN]


def test_a_landscape_that_fits_nowhere_cannot_be_opened():
    game = in_auctions(ann={"tiles": CROWDED})
    game.refused(ANN, "open forest", "no room for the forest")
    game.script("Ann open lake, Ben pass, Cat pass, Ann place a3 b3 b4 c4")
    assert game.player().landscapes == ["lake", "lake"]


def test_a_player_is_passed_on_a_landscape_that_fits_nowhere():
    game = in_auctions(first=BEN, ann={"tiles": CROWDED}).script("Ben open forest, Cat bid 300")
    assert game.log(ANN)[-2:] == [
        "Ann passed on the forest.",
        "You could not raise. Your principality has no room for the forest.",
    ]
    assert game.waiting_for() == [BEN]
