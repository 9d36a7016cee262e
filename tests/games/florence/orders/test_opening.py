from tests.games.florence.orders.attending import Table
from tests.games.florence.positions import ANN, BEN, CAT, CROWDED, in_auctions, in_turn

ANN_BUYS_A_JESTER = "Ann open jester, Ben pass, Cat pass"


def test_it_opens_the_first_stack_that_is_left_as_a_hand_would():
    table = Table(in_auctions()).script(f"Ben order open jester builder park, {ANN_BUYS_A_JESTER}")
    by_hand = in_auctions().script(f"{ANN_BUYS_A_JESTER}, Ben open builder")
    assert table.match.snapshot() == by_hand.match.snapshot()


def test_an_opener_who_is_outbid_opens_the_next_and_then_declines():
    table = Table(in_auctions(4)).script("Ann order limit others 0, Ann order open jester builder decline")
    table.script("Ben bid 300, Cat pass, Dan pass, Cat bid 300, Dan pass")
    assert table.moves == "Ann open jester, Ann pass, Ann open builder, Ann pass, Ann decline"
    assert (table.standing(), table.stops()) == ([], [])


def test_it_passes_over_what_its_owner_cannot_take():
    table = Table(in_auctions(ann={"tiles": CROWDED, "builders": 3}))
    assert table.script("Ann order open forest builder lake").moves == "Ann open lake"


def test_it_says_which_stack_is_first_now():
    table = Table(in_auctions()).script("Cat order open jester prestige park decline")
    assert table.script(ANN_BUYS_A_JESTER).described(CAT) == [
        "When you are to open, opens the prestige card at 200, else the park, else declines."
    ]


def test_it_stops_once_all_its_stacks_have_gone():
    table = Table(in_auctions()).script("Cat order open jester, Ann open jester, Ben pass")
    assert table.stops(CAT) == []
    assert table.described(CAT) == ["When you are to open, asks you, as no other stack is ranked."]
    assert table.script("Cat pass").stops(CAT) == [
        "Nothing that you ranked is left to open. A jester has already been sold this round."
    ]


def test_it_lapses_quietly_when_its_owner_buys():
    table = Table(in_auctions()).script(
        "Cat order open jester, Ann open jester, Ben pass, Cat bid 300, Ann pass"
    )
    assert (table.standing(CAT), table.stops(CAT)) == ([], [])


def test_it_waits_through_the_action_phase_and_serves_one_round():
    table = Table(in_turn(CAT)).script("Ben order decline")
    assert table.described(BEN) == ["When you are to open in round 2, declines: you buy nothing."]
    table.script("Cat done")
    assert (table.moves, table.standing(BEN)) == ("Ben decline", [])


def test_it_sells_the_points_that_it_said():
    table = Table(in_turn(CAT, ben={"florins": 100, "points": 4})).script("Ben order open jester")
    assert table.described(BEN)[0].endswith("Winning at 200 would sell 1 point.")
    assert table.script("Cat done, Cat pass, Ann pass").position.purse(BEN) == (0, 3)


def test_it_stops_rather_than_sell_points_that_it_did_not_mention():
    table = Table(in_turn(ANN, first=BEN, ann={"florins": 300, "points": 4}))
    table.script("Ann order open jester, Ann freedom travel, Ann done, Cat decline")
    assert (table.moves, table.match.owing()) == ("", [ANN])
    assert table.stops() == ["Opening the jester could now sell 2 points, more than your order allowed for."]
