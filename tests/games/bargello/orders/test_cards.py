import pytest

from games.kit.running.order_book import Fate
from tests.games.bargello.orders.tables import Table
from tests.games.bargello.positions import ANN, BEN, executing, selecting


def drawing(deck="C03 C20 C07 C15", pile="C11 C12"):
    cards = {"commission_deck": deck.split(), "commission_pile": pile.split()}
    return Table(executing({"B1": BEN, "B2": ANN}, **cards))


def upgrading():
    return Table(executing({"D1": BEN, "D2": ANN}, upgrades=["E07", "E15", "E01", "E16"]))


def constructing(tray, hand=""):
    return Table(executing({"E1": BEN, "E2": ANN}, ann={"tray": tray, "hand": hand}, ben={"tray": "p p"}))


@pytest.mark.parametrize(
    ("ranking", "moves"),
    [
        ("deck c20 c03", ["draw deck", "keep c20"]),
        ("c11 deck", ["draw each", "keep c11"]),
        ("c12 deck", ["draw pile", "keep c12"]),
        ("c20 deck c11", ["draw deck", "keep c20"]),
    ],
)
def test_a_discard_is_drawn_only_if_it_ranks_above_a_blind_draw(ranking, moves):
    assert drawing().give(f"order draw {ranking}").script("Ben decline").moves == moves


def test_the_player_is_asked_if_neither_drawn_card_is_ranked():
    table = drawing().give("order draw deck c15").script("Ben decline")
    assert (table.moves, table.stops, table.position.waiting_for()) == (["draw deck"], [], [ANN])


def test_drawing_stops_when_the_wanted_discard_has_gone():
    table = drawing().give("order draw c11").script("Ben draw pile", "Ben keep c11")
    assert (table.moves, table.fates) == ([], [Fate.STOPPED])


@pytest.mark.parametrize(("ranking", "card"), [("e15 e01", "e01"), ("tweezers e01", "e16")])
def test_the_first_equipment_that_is_still_face_up_is_taken(ranking, card):
    assert upgrading().give(f"order upgrade {ranking}").script("Ben upgrade e15").moves == [f"upgrade {card}"]


def test_upgrading_stops_when_all_its_cards_have_gone():
    table = upgrading().give("order upgrade e15").script("Ben upgrade e15")
    assert table.stops == ["None of the equipment that you ranked is face up."]


def test_the_first_tapestry_that_fits_is_constructed():
    table = constructing("g g r b", hand="T01 T25").give("order construct t25 t01").script("Ben decline")
    assert (table.position.player().tapestries, table.position.tray()) == (["T01"], "b")


def test_a_tapestry_in_the_row_is_paid_for_as_the_description_says():
    table = constructing("b b g y")
    assert "Pebble Diamond, paying yellow and leaving an empty tray" in table.described("order construct t09")
    table.give("order construct t09").script("Ben decline")
    assert (table.position.player().tapestries, table.position.tray()) == (["T09"], "")


@pytest.mark.parametrize(("tray", "bens"), [("b b g y", "take t09 pay left"), ("r r", "decline")])
def test_it_takes_nothing_if_its_tapestry_has_gone_or_does_not_fit(tray, bens):
    table = constructing(tray).give("order construct t09").script(f"Ben {bens}")
    assert (table.fates, table.position.tray(), table.position.player().hand) == ([Fate.STOPPED], tray, [])


@pytest.mark.parametrize(("area", "order"), [("B", "draw c11"), ("D", "upgrade e15")])
def test_an_order_that_has_got_all_it_ranked_ends_without_a_stop(area, order):
    cards = {"commission_pile": ["C11", "C12"], "upgrades": ["E07", "E15", "E01", "E16"]}
    table = Table(executing({f"{area}1": ANN, f"{area}2": ANN}, **cards)).give(f"order {order}")
    assert set(table.fates) == {Fate.PLAYED}
    assert (table.book.standing, table.position.waiting_for()) == ({}, [ANN])


@pytest.mark.parametrize(
    ("ranking", "warns"), [("t09", False), ("t09 t05", True), ("t09 t05 next round", True)]
)
def test_it_warns_of_a_sixth_tapestry_that_workers_not_yet_placed_could_make(ranking, warns):
    table = Table(selecting(ann={"tapestries": "T01 T02 T03 T04"}))
    assert ("ends the game" in table.described(f"order construct {ranking}")) is warns


@pytest.mark.parametrize(("ranking", "moves"), [("deck", ["draw last"]), ("c11", ["draw last"]), ("c12", [])])
def test_the_last_commission_is_taken_unless_only_other_cards_were_ranked(ranking, moves):
    assert drawing(deck="", pile="C11").give(f"order draw {ranking}").script("Ben decline").moves == moves
