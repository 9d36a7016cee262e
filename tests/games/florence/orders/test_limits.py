from itertools import product

import pytest

from tests.games.florence.orders.attending import Table
from tests.games.florence.positions import ANN, BEN, CAT, NAMES, in_auctions, in_turn, starting


def with_limits(*limits, **parts):
    table = Table(in_auctions(len(limits), **parts))
    for seat, limit in enumerate(limits):
        if limit is not None:
            table.give(seat, f"order limit jester {limit}")
    return table


@pytest.mark.parametrize(
    ("cats_limit", "moves", "winner"),
    [
        (400, "Ben bid 300, Cat bid 400, Ann bid 500, Ben bid 600, Cat pass, Ann pass", BEN),
        (0, "Ben bid 300, Cat pass, Ann bid 400, Ben bid 500, Ann bid 600, Ben pass", ANN),
    ],
)
def test_between_equal_limits_the_order_of_the_bids_decides(cats_limit, moves, winner):
    table = with_limits(600, 600, cats_limit).script("Ann open jester")
    assert table.moves == moves
    assert (table.position.player(winner).jesters, table.position.player(winner).florins) == (1, 2900)


@pytest.mark.parametrize("first", [ANN, CAT])
def test_limits_leave_the_game_exactly_as_the_same_bids_by_hand_do(first):
    for limits in product((0, 500, 600), repeat=4):
        parts = {"first": first, "ben": {"florins": 300, "points": 2}}
        by_hand, moves = in_auctions(4, **parts).script(f"{NAMES[first]} open jester"), []
        while auction := by_hand.world.auction:
            [seat], price = by_hand.waiting_for(), auction.price + 100
            move = by_hand.play(seat, f"bid {price}" if price <= limits[seat] else "pass")
            moves.append((seat, move))

        table = with_limits(*limits, **parts).script(f"{NAMES[first]} open jester")
        assert table.ordered == moves, limits
        assert table.match.snapshot() == by_hand.match.snapshot(), limits


def test_the_game_waits_for_a_player_without_a_limit():
    table = with_limits(600, 600, None).script("Ann open jester")
    assert (table.moves, table.match.owing()) == ("Ben bid 300", [CAT])


def test_a_limit_is_for_one_stack_and_outlasts_the_other_auctions():
    table = with_limits(None, 600, 0).script("Ann open builder")
    assert table.moves == ""
    table.script("Ben pass, Cat bid 300, Ann pass, Ann open jester")
    assert table.moves == "Ben bid 300"


def test_a_limit_never_opens_or_declines():
    assert with_limits(600, None, None).moves == with_limits(0, None, None).moves == ""


def test_an_opening_bid_binds_above_the_limit():
    table = with_limits(0, 0, 200).script("Ann open jester")
    assert (table.moves, table.position.purse(ANN)) == ("Ben pass, Cat pass", (3300, 0))


def test_a_limit_for_this_auction_bids_at_once_and_leaves_the_other_limits():
    table = Table(in_auctions()).script("Ben order limit builder 400, Ann open jester, Ben order limit 900")
    assert table.moves == "Ben bid 300"
    assert table.standing(BEN) == ["order limit builder 400", "order limit jester 900"]


def test_a_limit_can_be_changed_or_cancelled_and_its_bids_stand():
    table = with_limits(None, 900, 900).script("Ann open jester, Ben order limit 400, Cat order cancel limit")
    table.script("Ann bid 500")
    assert (table.moves, table.match.owing()) == ("Ben bid 300, Cat bid 400, Ben pass", [CAT])


def test_a_limit_above_the_florins_says_so_and_sells_points():
    table = with_limits(400, 600, 0, ben={"florins": 100, "points": 5})
    assert table.described(BEN) == ["Bids up to 600 for the jester. Winning at 600 would sell 5 points."]
    assert table.script("Ann open jester").position.purse(BEN) == (0, 1)


def test_a_limit_never_bids_more_than_its_owner_can_cover():
    table = with_limits(400, 900, 0, ben={"florins": 100, "points": 3})
    assert table.described(BEN)[0].endswith("You can pay only 400, which would sell 3 points.")
    table.script("Ann open jester")
    assert (table.moves, table.position.purse(BEN)) == ("Ben bid 300, Cat pass, Ann bid 400", (100, 3))
    assert (table.standing(BEN), table.stops(BEN)) == ([], [])


def poorer_than_when_it_was_given():
    table = Table(in_turn(ANN, first=BEN, ann={"florins": 700, "points": 9}))
    return table.script("Ann order limit jester 800, Ann freedom travel, Ann done, Cat open jester")


def test_a_limit_stops_rather_than_sell_more_points_than_it_said():
    table = poorer_than_when_it_was_given()
    assert table.described() == [
        "Bids up to 800 for the jester. It stops above 500, rather than sell more than 1 point."
    ]
    table.script("Ben bid 400, Cat pass, Ben bid 600")
    assert (table.moves, table.match.owing()) == ("Ann bid 300, Ann bid 500", [ANN])
    assert table.stops() == [
        "Winning the jester at 700 would now sell 3 points, and your limit of 800 allowed for only 1."
    ]


def test_a_thinner_purse_stops_nothing_while_it_covers_the_bids():
    table = poorer_than_when_it_was_given().script("Ben pass, Cat pass")
    assert (table.position.purse(), table.standing(), table.stops()) == ((100, 9), [], [])


def test_limits_given_during_the_setup_are_for_the_first_round():
    table = Table(starting()).script("Ben order limit jester 400")
    assert table.described(BEN) == ["Bids up to 400 for the jester in round 1."]
    for seat in (ANN, BEN, CAT):
        table.play(seat, " ".join(["keep", *table.position.player(seat).drawn[:3]]))
    assert table.script("Ann open jester").moves == "Ben bid 300"


def test_limits_given_in_the_action_phase_are_for_the_next_round_whatever_was_sold_in_this():
    table = Table(in_auctions()).script("Ann open jester, Ben pass, Cat pass, Ben decline, Cat decline")
    table.script("Ann order limit jester 400")
    assert table.described() == ["Bids up to 400 for the jester in round 2."]
    table.script("Ann done, Ben done, Cat done, Ben open jester, Cat pass")
    assert table.moves == "Ann bid 300"


@pytest.mark.parametrize(
    "moves",
    [
        "Ann decline, Ben decline",
        "Ann open builder, Ben bid 300, Cat pass, Ann pass",
    ],
)
def test_limits_lapse_quietly_once_their_owner_is_out(moves):
    table = Table(in_auctions()).script(f"Ben order limit jester 900 park 0, {moves}")
    assert (table.standing(BEN), table.stops(BEN)) == ([], [])


def test_a_limit_neither_plays_nor_ends_in_a_round_before_its_own():
    """An undo can go back from the action phase into the auctions."""
    [order] = Table(in_turn()).script("Ben order limit jester 900").books[BEN].standing.values()
    earlier = in_auctions().script("Ann open jester")
    assert order.review(earlier.view(BEN)) is None
    assert order.answer(earlier.view(BEN), earlier.decision(BEN)) is None
