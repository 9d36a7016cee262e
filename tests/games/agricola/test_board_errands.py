"""Putting a move together on one's own farm."""

from tests.games.agricola.boards import drawn, errand, notes, pointed
from tests.games.agricola.positions import BEN, a_farm, at, harvest, placing


def stepped(position, board, label, more=True):
    stepper = next(each for each in errand(board).steppers if each.label == label)
    return drawn(position, (stepper.more if more else stepper.fewer).text)


def test_several_pastures_are_drawn_counted_and_sent_as_one_move():
    board = pointed(at("fences", wood=10, pastures="d1 e1", stables="c1"), "d2 e2 d3 e3 + c1")
    assert (board.move, board.label) == ("fence c1 + d2 d3 e2 e3", "Build 9 fences")
    assert notes(board) == "Legal. 9 fences for 9 of your 10 wood."
    assert [(chip.label, chip.detail) for chip in errand(board).pastures] == [
        ("c1", "holds 4"),
        ("d2–e3", "holds 8"),
    ]
    assert errand(board).fences == ("built",) * 6 + ("new",) * 9


def test_a_layout_that_is_not_legal_is_still_drawn_and_counted_and_says_why():
    board = pointed(at("fences", wood=15), "b1 + e3")
    assert (board.move, errand(board).fences_used) == ("", 8)
    assert "must touch" in notes(board)
    assert board.drawing.mine.land.new_fences


def test_pointing_again_rubs_a_square_out_and_pointing_at_another_pasture_s_square_takes_it_over():
    position = at("fences", wood=15)
    assert pointed(position, "d1 e1 d1").move == "fence e1"
    assert pointed(position, "d1 e1 + d1").move == "fence d1 + e1"


def test_an_earlier_pasture_can_be_taken_up_again():
    position = at("fences", wood=15)
    first = errand(pointed(position, "d1 + e1")).pastures[0]
    grown = errand(drawn(position, first.press.text)).squares["d2"]
    assert drawn(position, grown.text).move == "fence d1 d2 + e1"


def test_a_pasture_is_split_by_pointing_at_one_part():
    assert pointed(at("fences", wood=2, pastures="d1 d2 e1 e2"), "d1 d2").move == "fence d1 d2 + e1 e2"


def test_typed_pastures_are_drawn_as_the_rules_read_them():
    assert drawn(at("fences", wood=15), "Fence d1 e1, d2 e2").move == "fence d1 e1 + d2 e2"


def test_the_score_shows_what_the_picked_move_would_make_of_it():
    mine = pointed(at("fences", wood=6), "d1 e1").drawing.mine
    assert (mine.points, mine.then) == (-14, -14 + 2 + 2)


def test_a_second_room_can_lean_on_the_first():
    position = at("rooms_stables", wood=10, reed=4)
    assert set(errand(drawn(position)).squares) == {"a3", "b1", "b2"}
    assert pointed(position, "b1 c1").move == "rooms b1 c1"


def test_where_only_one_can_be_built_pointing_moves_it():
    assert pointed(at("rooms_stables", wood=5, reed=2), "b1 b2").move == "rooms b2"
    assert pointed(at("plow"), "c1 e3").move == "plow e3"


def test_the_other_part_of_a_space_waits_while_something_is_picked():
    position = at("sow_bake", fields="c1", grain=2, cards="fireplace_2")
    assert [bool(tab.press) for tab in pointed(position, "c1").drawing.visit.tabs] == [True, False]
    baking = drawn(position, drawn(position).drawing.visit.tabs[1].press.text)
    assert [pick.spoken for pick in errand(baking).picks] == ["Bake 1 for 2 food", "Bake 2 for 4 food"]
    assert all(tab.press for tab in baking.drawing.visit.tabs)


def test_a_field_goes_from_grain_to_a_vegetable_to_nothing():
    position = at("sow_bake", fields="c1 c2", grain=1, vegetable=1)
    assert [pointed(position, taps).move for taps in ("c1", "c1 c1", "c1 c1 c1", "c1 c2")] == [
        "sow grain c1",
        "sow vegetable c1",
        "",
        "sow grain c1 vegetable c2",
    ]


def test_a_cooking_hearth_offers_both_payments_and_a_dear_card_says_what_is_missing():
    cards = {
        card.face.id: card for card in errand(drawn(at("improvement", clay=4, cards="fireplace_2"))).cards
    }
    assert [way.label for way in cards["cooking_hearth_4"].ways] == [
        "Pay 4 clay",
        "Return your Fireplace (2 clay)",
    ]
    assert (cards["clay_oven"].ways, cards["clay_oven"].lacks) == ((), "Lacks 1 stone")


def test_feeding_starts_from_a_plan_that_can_be_changed_and_warns_of_begging():
    position = harvest(food=2, grain=2, ben=a_farm(grain=1))
    board = drawn(position)
    assert (board.move, board.caution) == ("feed 2 grain", "")
    board = stepped(position, board, "Grain", more=False)
    assert (board.move, board.caution) == ("feed 1 grain beg 1", "takes 1 begging card")
    assert drawn(position, errand(board).picks[0].press.text).move == "feed 2 grain"


def test_feeding_shows_which_young_will_be_born_and_how_to_make_room():
    position = harvest(food=4, pastures="e1", sheep=2, boar=1)
    board = drawn(position)
    assert "There is no room for young sheep." in notes(board)
    board = stepped(position, board, "Let boar go")
    assert board.move == "feed release 1 boar"
    assert "You will breed 1 sheep." in notes(board)


def test_too_many_animals_start_from_a_herd_that_fits():
    position = at("sheep", piles={"sheep": 3}, cards="fireplace_2")
    board = drawn(position)
    assert (board.move, board.label) == ("keep 1 sheep", "Cook 2 sheep for 4 food")
    assert stepped(position, board, "Keep sheep").move == ""
    assert stepped(position, board, "Keep sheep", more=False).label == "Cook 3 sheep for 6 food"


def test_food_can_be_made_out_of_turn():
    position = placing(seat=BEN, vegetable=2, cards="cooking_hearth_4")
    board = stepped(position, drawn(position, drawn(position).drawing.make_food.text), "Vegetables")
    assert (board.move, board.label) == ("convert 1 vegetable", "Make 3 food")


def test_making_food_is_not_offered_where_it_would_wipe_a_drawing():
    position = at("fences", wood=4, grain=1)
    assert drawn(position).drawing.make_food
    assert not pointed(position, "e1").drawing.make_food


def test_clearing_stays_on_the_same_part_of_the_space():
    position = at("rooms_stables", wood=7, reed=2)
    (clear,) = drawn(position, "stables e1").asides
    assert drawn(position, clear.draft).drawing.visit.verb == "stables"


def test_the_red_button_says_what_feeding_uses_and_the_hint_says_why():
    board = drawn(harvest(food=9, sheep=5, pastures="e1 e2", cards="fireplace_2"))
    assert board.label == "Feed, using 1 sheep"
    assert "makes room for a young animal" in errand(board).hint
