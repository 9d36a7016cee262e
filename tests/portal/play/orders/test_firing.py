"""Orders play through the one way in, and their owners read what they did."""

import pytest

from portal.play.orders import firing
from tests.bazaar.orders import Planting
from tests.bazaar.rules import Trade
from tests.portal.commands import manage
from tests.portal.positions import state_of


def moves_of(table):
    return list(table.moves.filter(undone=False).values_list("seat", "text", "source"))[4:]


def fail(*_):
    raise ValueError("A bug.")


def test_an_order_plays_when_its_turn_comes_and_reads_in_the_log_as_a_move_by_hand(trading, ann, bob):
    version = trading.version
    bob.order(trading, "order plant a1 a2")
    assert trading.version == version

    ann.play(trading, "bid 1")

    assert moves_of(trading) == [(0, "bid 1", "page"), (1, "plant a1 a2", "order")]
    assert "bob planted a1 and a2." in ann.log(trading)
    assert (bob.orders(trading), bob.order_reports(trading)) == ([], [("played", "Planted a1 and a2.")])
    manage("checkgames")


def test_one_that_is_due_plays_at_once_and_sets_off_the_next(trading, ann, bob):
    bob.order(trading, "order plant b1 b2")
    ann.order(trading, "order plant a1 a2")
    assert state_of(trading).world.garden == {"a1": 0, "a2": 0, "b1": 1, "b2": 1}


def test_a_lasting_answer_stays_and_the_movers_answer_shows_what_came_of_it(trading, ann, bob):
    bob.order(trading, "order toll pay")
    body = {"token": ann.seat(trading).token, "move": "draw"}
    answer = ann.api("POST", f"/tables/{trading.pk}/moves", body).json()
    assert answer["decision"]["prompt"] == "End your turn."
    assert answer["decision"]["token"] == ann.seat(trading).token
    assert bob.orders(trading) == ["order toll pay"]


def test_it_stops_when_what_it_relied_on_changes_and_only_then(trading, ann, bob):
    bob.order(trading, "order plant a1 a2")
    ann.play(trading, "sell")
    assert bob.orders(trading) == ["order plant a1 a2"]

    ann.play(trading, "plant a1 b1")

    assert bob.order_reports(trading) == [("stopped", "The squares have been planted.")]
    assert bob.read(trading)["decision"]["owed"]


def test_a_move_that_the_rules_refuse_stops_it_with_their_reason(trading, ann, bob):
    ann.play(trading, "bid 0")
    ann.order(trading, "order toll pay")
    bob.play(trading, "bid 0")
    for person in (ann, bob):
        person.play(trading, "choose silk tea", "stack silk tea")
    ann.play(trading, "bid 2")

    bob.play(trading, "draw")

    why = "“toll pay” could not be played. The toll is one coin; you have none."
    assert ann.order_reports(trading) == [("stopped", why)]
    assert ann.read(trading)["decision"]["prompt"] == "Pay a toll of one coin, or refuse."


def test_its_move_is_no_visit_so_misses_stay_and_the_news_begins_at_the_last_move_by_hand(trading, ann, bob):
    trading.seats.filter(index=1).update(misses=2)
    before = bob.seat(trading).moved_at_version
    bob.order(trading, "order plant a1 a2")
    ann.play(trading, "bid 1")
    assert (bob.seat(trading).misses, bob.seat(trading).moved_at_version) == (2, before)


@pytest.mark.parametrize("method", ["review", "answer"])
def test_a_faulty_order_costs_nobody_a_move(trading, ann, bob, monkeypatch, method):
    bob.order(trading, "order plant a1 a2")
    monkeypatch.setattr(Planting, method, fail)

    ann.play(trading, "bid 1")

    assert (trading.status, moves_of(trading)) == ("running", [(0, "bid 1", "page")])
    assert [fate for fate, _ in bob.order_reports(trading)] == ["stopped"]


def test_nor_does_a_fault_of_the_rules_in_its_move(trading, ann, bob, monkeypatch):
    bob.order(trading, "order plant a1 a2")
    monkeypatch.setattr(Trade, "_plant", fail)

    ann.play(trading, "bid 1")

    assert (trading.status, moves_of(trading)) == ("running", [(0, "bid 1", "page")])
    assert "A fault in the rules" in bob.order_reports(trading)[0][1]
    manage("checkgames")


def test_a_run_of_orders_has_an_end(trading, ann, bob, monkeypatch):
    monkeypatch.setattr(firing, "MOST_IN_A_ROW", 1)
    bob.order(trading, "order plant b1 b2")
    ann.order(trading, "order plant a1 a2")
    assert moves_of(trading) == [(0, "plant a1 a2", "order")]
    assert [fate for fate, _ in bob.order_reports(trading)] == ["stopped"]


def test_an_order_can_end_the_game_and_then_none_stands(a_table, ann, bob):
    table = a_table(ann, bob, options={"rounds": "1"})
    for person in (ann, bob):
        person.order(table, "order toll pay")
        person.play(table, "choose silk tea", "stack silk tea")
    bob.order(table, "order plant a1 a2")

    ann.play(table, "bid 0")

    assert table.status == "finished"
    assert list(table.seats.values_list("orders", flat=True)) == ["", ""]
    assert bob.order_reports(table) == [("played", "Planted a1 and a2.")]
    assert "order" not in ann.page(table, "export.json").text
