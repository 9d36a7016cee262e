from games.kit.orders import Lapse
from tests.games.florence.orders.attending import Table
from tests.games.florence.positions import ANN, BEN, CAT, in_auctions, in_turn

PLAN = "Ann order place park d1 d2 e1"
WINS_A_PARK = "Ann open park, Ben pass, Cat pass"


def test_a_won_landscape_goes_to_its_place_as_by_hand():
    table = Table(in_auctions()).script(f"{PLAN}, {WINS_A_PARK}")
    by_hand = in_auctions().script(f"{WINS_A_PARK}, Ann place d1 d2 e1")
    assert (table.match.snapshot(), table.standing()) == (by_hand.match.snapshot(), [])


def test_a_place_is_for_one_kind_and_outlasts_a_tile_laid_elsewhere():
    table = Table(in_auctions()).script(f"{PLAN}, Ann open lake, Ben pass, Cat pass")
    assert (table.moves, table.match.owing()) == ("", [ANN])
    assert table.script("Ann place e6 f6 f5 g5").standing() == ["order place park d1 d2 e1"]


def test_a_place_waits_for_a_later_round_and_says_so():
    table = Table(in_auctions()).script(f"{PLAN}, Ann decline, Ben open park, Cat pass, Ben place d1 d2 e1")
    assert table.described() == ["Whenever you next win a park, places it on d1 d2 e1."]
    table.script("Cat decline, Ann done, Ben done, Cat done, Ben decline, Cat decline, Ann open park")
    assert table.moves == "Ann place d1 d2 e1"


def test_it_stops_when_its_squares_are_covered():
    table = Table(in_turn()).script(f"{PLAN}, Ann build tower e1 f1 g1")
    assert (table.standing(), table.stops()) == ([], ["Your Tower now covers e1, where a park was to go."])


def test_it_lapses_quietly_when_the_last_one_goes_to_a_rival():
    table = Table(in_auctions(first=BEN, cat={"tiles": "park, park, park, park, park"}))
    table.script(f"{PLAN}, Ben open park, Cat pass, Ann pass")
    assert (table.standing(), table.stops()) == ([], [])


def test_it_places_the_last_one_in_the_last_round():
    table = Table(in_auctions(round=7, cat={"tiles": "park, park, park, park, park"}))
    assert table.script(f"{PLAN}, {WINS_A_PARK}").moves == "Ann place d1 d2 e1"


def test_it_lapses_quietly_after_the_last_auctions():
    table = Table(in_auctions(round=7)).script(f"{PLAN}, Ann decline")
    assert (table.standing(), table.stops()) == ([], [])


def test_a_tile_that_already_lies_as_planned_is_no_news():
    """The rules place a tile unasked if it has only one place."""
    [order] = Table(in_auctions()).script(PLAN).books[ANN].standing.values()
    ending = order.review(in_turn(CAT, ann={"tiles": "park d1 d2 e1"}).view(ANN))
    assert (type(ending), ending.reason) == (Lapse, "Your park lies on d1 d2 e1, as you planned.")
