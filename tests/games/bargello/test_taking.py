from tests.games.bargello.positions import ANN, counts, executing, in_workshop, row


def test_case_13_slot_1_is_free():
    game = in_workshop("", row="T05 o1 p1, T09, T18, T25, T33, T12")
    game.refuses(ANN, "take slot 1 gain p right", "all the threads")
    game.play(ANN, "take slot 1 gain p right o right")
    assert (game.tray(), game.player().hand) == ("p o", ["T05"])
    assert game.world.row == row("T09, T18, T25, T33, T12, T40")


def test_case_14_paying_along_the_row():
    game = in_workshop("r o y g b", row="T05, T09 p1, T18, T25, T33 g1, T12")
    game.play(ANN, "take slot 4 pay left right left")
    assert (game.tray(), game.player().hand) == ("y g", ["T25"])
    assert game.world.row == row("T05 r1, T09 b1 p1, T18 o1, T33 g1, T12, T40")
    assert game.world.bag == counts("")


def case_15():
    return in_workshop("r o", row="T05, T09, T18, T25 y3, T33, T12")


def test_case_15a_threads_on_the_card_cannot_pay_for_it():
    move = "take slot 4 pay left left left gain y left y left y left"
    case_15().refuses(ANN, move, "costs 3 threads; your tray holds 2")


def test_case_15b_the_whole_tray_may_be_paid():
    game = case_15()
    game.play(ANN, "take slot 3 pay right left")
    assert (game.tray(), game.player().hand) == ("", ["T18"])
    assert game.world.row == row("T05 o1, T09 r1, T25 y3, T33, T12, T40")


def test_case_16_take_and_construct():
    game = in_workshop("r o p b", row="T05, T09 g1 b1, T18, T25, T33, T12")
    game.play(ANN, "take slot 2 pay left gain g left b right construct left 1 right 2")
    assert (game.tray(), game.player().hand, game.player().tapestries) == ("o p", [], ["T09"])
    assert game.world.bag == counts("g1 b2")
    assert game.world.row == row("T05 r1, T18, T25, T33, T12, T40")


def test_case_17a_the_action_stands_or_falls_whole():
    in_workshop("g b b", hand="T10").refuses(ANN, "take t09 pay left construct left 2", "missing green")


def test_case_17b_only_the_card_just_taken_may_be_constructed():
    game = in_workshop("g g b b", hand="T10")
    game.refuses(ANN, "take slot 1 construct t10 left 4")
    game.refuses(ANN, "take slot 1 construct left 4", "Torch Flame needs")


def case_18():
    return in_workshop("y b", row="T02, T21, T30", tapestry_deck=[])


def test_case_18a_a_short_row_has_no_fourth_slot():
    case_18().refuses(ANN, "take slot 4 pay left left left", "no card in slot 4")


def test_case_18b_the_row_gets_shorter_once_the_deck_is_empty():
    game = case_18()
    game.play(ANN, "take slot 2 pay right")
    assert (game.tray(), game.player().hand) == ("y", ["T21"])
    assert game.world.row == row("T02 b1, T30")


def test_the_price_is_paid_exactly():
    game = in_workshop("r o y")
    game.refuses(ANN, "take slot 3 pay left", "costs 2 threads")
    game.refuses(ANN, "take slot 2 pay left left", "costs 1 thread")
    game.refuses(ANN, "take slot 1 pay left", "costs 0 threads")


def test_only_threads_on_the_card_are_gained():
    in_workshop("r").refuses(ANN, "take slot 1 gain red left", "No threads lie")


def test_the_deck_cannot_be_taken_from():
    in_workshop("r r r r r r").refuses(ANN, "take t40", "a card in the row")


def test_a_card_taken_earlier_in_the_round_may_be_constructed():
    game = executing({"E1": ANN, "E2": ANN}, ann={"tray": "r r r g g"})
    game.play(ANN, "take t05")
    game.play(ANN, "construct t05 right 5")
    assert game.player().tapestries == ["T05"]


def test_a_worker_with_no_row_and_nothing_to_construct_is_not_asked():
    game = in_workshop("r", hand="T01", row="", tapestry_deck=[])
    assert game.kinds() == ["declined", "declined", "round"]


def test_an_action_that_cannot_be_taken_carries_its_reason():
    decision = in_workshop("g g r", hand="T01", row="", tapestry_deck=[]).decision()
    assert [offer.verb for offer in decision.offers] == ["construct", "decline"]
    assert decision.barred == {"take": "The tapestry row is empty.", "shuttle": "You have no shuttle."}


def test_a_card_under_a_hundred_threads_can_be_taken_in_canonical_form():
    game = in_workshop("", row="T05 o25 y25 g25 p25, T09")
    gains = " ".join(f"{colour} right " * 25 for colour in ("orange", "yellow", "green", "purple"))
    game.play(ANN, f"take t05 gain {gains}")
    assert len(game.player().tray) == 100
