import pytest

from tests.games.bargello.positions import ANN, BEN, CAT, ScriptedTower, counts, drafting, executing


def tower(*rolls):
    return ScriptedTower("cases", script=list(rolls))


def case_4():
    return executing({"A2": BEN, "A3": ANN}, waiting="r4 o3 y2 g2 b1", dice=tower(*[2] * 10))


def test_case_4a_the_lowest_occupied_space_operates():
    case_4().refuses(ANN, "drop r4 o3 y2 g1", "not your turn")


def test_case_4b_a_drop_is_ten_of_the_waiting_threads():
    case_4().refuses(BEN, "drop r4 o3 y2", "exactly 10")
    case_4().refuses(BEN, "drop r5 o3 y2", "only 4 red")


def test_case_4c_there_is_one_drop_in_a_round():
    game = case_4()
    game.play(BEN, "drop r4 o3 y2 g1")
    assert game.world.waiting == counts("g1 b1")
    assert game.world.acting == "E6"
    game.refuses(ANN, "drop g1 b1")


def test_case_5a_lodged_threads_are_tested_first():
    game = executing({"A1": ANN}, lodged="r1 b2", waiting="o2 g1 p1", dice=tower(0, 1, 2, 1, 2, 0, 2))
    assert game.world.dice.script == []
    assert game.world.outlet == counts("r1 o1 g1")
    assert game.world.lodged == counts("o1 b2 p1")
    assert game.world.waiting == counts("")
    for colour in "rog":
        game.refuses(ANN, "decline", "must be claimed")
        game.play(ANN, f"pick {colour} right")
    assert game.tray() == "r o g"


def test_case_5b_nothing_falls_if_nothing_is_waiting():
    game = executing({"A1": ANN}, lodged="r1 b2", waiting="", dice=tower())
    assert game.world.lodged == counts("r1 b2")
    assert (game.tray(), game.world.acting) == ("", "E6")


def test_case_5c_nothing_is_dropped_without_a_worker():
    game = executing({}, lodged="r1 b2", waiting="o2 g1 p1", dice=tower())
    assert (game.world.lodged, game.world.waiting) == (counts("r1 b2"), counts("o2 g1 p1"))


def case_6():
    workers = {"A1": ANN, "A2": BEN, "A3": ANN}
    return drafting(workers, "r2 y1 g2 b2", ann={"tray": "p"}, ben={"tray": "o"})


def test_case_6_the_draft_goes_by_worker():
    game = case_6()
    seats = [ANN, BEN, ANN, ANN, BEN, ANN, ANN]
    picks = ["r right", "r left", "g left", "g left", "b right", "b right", "y left"]
    for seat, pick in zip(seats, picks, strict=True):
        game.refuses(1 - seat, f"pick {pick}", "not your turn")
        game.play(seat, f"pick {pick}")
    assert (game.tray(ANN), game.tray(BEN)) == ("y g g p r b", "r o b")
    assert game.world.outlet == counts("")


def case_7():
    return drafting({"A1": CAT, "A2": ANN, "A4": BEN}, "b2", 5, cat={"tray": "r"}, ann={"tray": "g"})


def test_case_7a_a_pick_is_one_of_the_fallen_threads():
    case_7().refuses(CAT, "decline", "must be claimed")
    case_7().refuses(CAT, "pick y left", "no yellow")


def test_case_7b_a_worker_with_nothing_left_is_not_asked():
    game = case_7()
    game.play(CAT, "pick b left")
    game.play(ANN, "pick b right")
    assert (game.tray(CAT), game.tray(ANN), game.tray(BEN)) == ("b r", "g b", "")
    assert game.world.acting == "E6"


def test_picks_in_a_row_may_be_one_move():
    game = case_6()
    game.refuses(ANN, "pick r right r right", "only 1 thread")
    game.play(ANN, "pick r right")
    game.play(BEN, "pick r left")
    game.refuses(ANN, "pick g left g left b left", "only 2 threads")
    game.refuses(ANN, "pick y left y left", "only 1 yellow")
    game.play(ANN, "pick g left y left")
    assert (game.tray(), game.waiting_for()) == ("y g p r", [BEN])


def test_picks_in_a_row_share_a_turn():
    game = drafting({"A1": ANN}, "r1 g1", ann={"tray": "p"})
    first = game.decision()
    game.play(ANN, "pick r left")
    assert game.decision().turn == first.turn
    assert game.decision().step != first.step


def test_the_drop_cannot_be_declined():
    case_4().refuses(BEN, "decline", "cannot be declined")


def test_new_threads_are_tested_in_colour_order_however_they_were_named():
    game = executing({"A1": ANN}, waiting="r6 p6", ann={"tray": "g"}, dice=tower(0, *[2] * 9))
    game.play(ANN, "drop p5 r5")
    assert game.world.outlet == counts("r1")


@pytest.mark.parametrize(("waiting", "left"), [("r5 g5", ""), ("r12", "r2")])
def test_a_drop_with_no_choice_is_made_unasked(waiting, left):
    game = executing({"A1": ANN}, waiting=waiting, dice=tower(*[2] * 10))
    assert (game.kinds(), game.world.waiting) == (["dropped"], counts(left))


@pytest.mark.parametrize(("tray", "after"), [("", "b"), ("b b", "b b b")])
def test_a_pick_is_forced_if_both_ends_give_the_same_tray(tray, after):
    assert drafting({"A1": ANN}, "b1", ann={"tray": tray}).tray() == after


@pytest.mark.parametrize("tray", ["r", "b r b"])
def test_the_last_pick_is_asked_if_the_end_matters(tray):
    assert drafting({"A1": ANN}, "b1", ann={"tray": tray}).waiting_for() == [ANN]
