import pytest

from games.kit.running.order_book import Fate
from tests.games.bargello.orders.tables import Table
from tests.games.bargello.positions import BEN, selecting


def waiting(**parts):
    """Ben and Ann have three workers each, and Ben begins."""
    return Table(selecting(first=BEN, **parts))


def test_the_first_free_space_is_taken():
    table = waiting().give("order place c1 or b2").script("Ben place c1")
    assert table.moves == ["place b2"]
    assert not table.book.standing


def test_an_area_means_its_lowest_free_space():
    assert waiting().give("order place workshop").script("Ben place e1").moves == ["place e2"]


def test_each_choice_serves_one_worker_until_enough_are_placed():
    table = waiting().give("order place shop shop e1 b1 for 2 workers")
    table.script("Ben place a1", "Ben place c2", "Ben place a2")
    assert table.moves == ["place c1", "place c3"]
    assert table.position.waiting_for() == [0]


def test_it_stops_as_soon_as_its_last_space_goes_and_not_before():
    table = Table(selecting(3, first=BEN)).give("order place c1 c2").script("Ben place c1")
    assert table.fates == []
    table.script("Cat place c2")
    assert table.stops == ["No space that you ranked is free: Thread Shop 1 and Thread Shop 2."]
    assert table.moves == []


def test_an_order_for_the_next_round_leaves_this_one_alone():
    table = waiting().give("order place c1 next round").script("Ben place c1")
    assert (table.moves, table.fates) == ([], [])
    assert table.book.standing["place"].round == 2


def test_an_order_for_an_area_lapses_quietly_if_no_worker_goes_there():
    table = waiting().give("order shop red blue", "order place b1 b2 b3 for 3 workers")
    table.script("Ben place e1", "Ben place e2", "Ben place e3")
    assert table.fates == [Fate.PLAYED] * 3 + [Fate.LAPSED]


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("Place Workshop 2, or else the shop", "place e2 c for 1 worker round 1"),
        ("place shop 2 workers e1 in round 2", "place c e1 for 2 workers round 2"),
        ("pick red or blue left", "pick red blue left round 1"),
        ("factory o to the right, then g, always", "pick orange right green every round"),
        ("buy red red blue next round", "shop red red blue round 2"),
        ("commissions the Collector or deck", "draw c20 deck round 1"),
        ("equipment any tweezers or red dye pot every round", "upgrade tweezers e01 every round"),
        ("workshop Torch Flame, t09", "construct t05 t09 round 1"),
        ("draw c20 each round 2", "draw c20 each round 2"),
        ("draw deck each round", "draw deck every round"),
        ("drop", "drop round 1"),
        ("place my two workers on e1, otherwise at the shop", "place e1 c for 2 workers round 1"),
        ("place my worker on a", "place a for 1 worker round 1"),
        ("shop 2 reds left and one blue next round", "shop red left red left blue round 2"),
        ("draw from the discard pile, or two from the deck", "draw pile deck round 1"),
    ],
)
def test_spellings(text, canonical):
    table = waiting(upgrades=["E07", "E15", "E01", "E20"])
    assert table.read(f"order {text}").text == f"order {canonical}"


@pytest.mark.parametrize(
    ("text", "because"),
    [
        ("sew", "After “order”, write “place”"),
        ("place", "Name the spaces or areas"),
        ("place c5", "no open space C5 with 2 players"),
        ("place c1 c1", "ranked “c1” twice"),
        ("place c1 for 2 workers", "rank 2 or more"),
        ("place c c c c for 4 workers", "only 3 workers"),
        ("place c1 always", "one round at a time"),
        ("place c1 round 3", "round 1 or 2, not for round 3"),
        ("place workers e1 c1", "Say how many workers"),
        ("drop 3 red", "without numbers"),
        ("shop 999999 red", "up to 30 choices"),
        ("pick red r", "red or right"),
        ("pick red left red right", "ranked “red” twice"),
        ("shop" + " red" * 31, "up to 30 choices"),
        ("construct t01", "in the row or in your hand"),
    ],
)
def test_an_order_that_could_not_act_is_refused(text, because):
    waiting().refused(f"order {text}", because)
