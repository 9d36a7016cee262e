import pytest

from tests.games.bargello.positions import ANN, counts, in_workshop, row

FOUR_AT_ONCE = ("o b r p b g r y", "left 4 right 1 tweeze 6")

# Card, equipment, tray, removal, and the tray afterwards.
ACCEPTED = {
    "19a": ("T03", "", "b r g y p r", "left 2 right 2", "g y"),
    "19b": ("T03", "", "y p r b r", "right 4", "y"),
    "19c": ("T03", "", "r b p r", "left 1 right 3", ""),
    "21a": ("T05", "E01", "r r b g g", "left 5", ""),
    "21e": ("T05", "E01 E04", "r r b g y p", "left 5", "p"),
    "22a": ("T16", "E08", "r p r o b", "left 4", "b"),
    "22d": ("T16", "E08", "r r r p p o", "left 6", ""),
    "23a": ("T17", "E15", "g y p b g", "left 1 right 1 tweeze 3", "y b"),
    "23c": ("T17", "E15 E16", "y g b p r g", "right 1 tweeze 2 4", "y b r"),
    "24a": ("T25", "E20", "y b y g r p", "left 5", "p"),
    "24c": ("T25", "E20 E21", "y b y g p r", "left 6", ""),
    "25a": ("T40", "E02 E11 E15 E20", *FOUR_AT_ONCE, "b r"),
    "tweezers-alone": ("T17", "E15 E16 E17", "y g g p y", "tweeze 2 3 4", "y y"),
}

# The same, with the reason for the refusal.
REFUSED = {
    "19d": ("T03", "", "r b p", "left 3 right 1", "your tray holds 3"),
    "20a": ("T01", "", "g g y r b", "left 4", "no use for yellow"),
    "20b": ("T01", "", "g g y r b", "left 2", "missing red"),
    "20c": ("T01", "", "g g y r b", "left 2 tweeze 4", "Without tweezers"),
    "20d": ("T01", "", "g r r", "left 3", "missing green; it has no use for red"),
    "21b": ("T05", "E01", "r b b g g", "left 5", "missing red red, .* only 1"),
    "21c": ("T05", "E01", "r r r g b", "left 5", "missing green"),
    "21d": ("T05", "E01", "r r g g", "left 4", "missing red"),
    "22b": ("T16", "E08", "r p r o b", "left 3", "missing red purple orange, .* only 2"),
    "22c": ("T16", "E08", "r p r o b", "left 5", "no use for blue"),
    "22e": ("T05", "E08", "r r r g", "left 4", "missing green"),
    "23b": ("T17", "E15", "y g b p r g", "right 1 tweeze 2 4", "only 1 thread"),
    "23d": ("T17", "E15", "g p y", "left 2 tweeze 1", "named twice"),
    "24b": ("T25", "E20", "y b y g p r", "left 6", "no use for blue green purple, .* only 2"),
    "24d": ("T25", "E20", "y y b", "left 3", "missing red"),
    "25b": ("T40", "E11 E15 E20", *FOUR_AT_ONCE, "missing .*; it has no use"),
    "25c": ("T40", "E02 E15 E20", *FOUR_AT_ONCE, "missing .* only 1"),
    "25d": ("T40", "E02 E11 E15", *FOUR_AT_ONCE, "no use .* only 1"),
    "beyond-the-tray": ("T17", "E15", "g g p", "left 2 tweeze 4", "no position 4"),
    "tweezed-twice": ("T17", "E15 E16", "p g y", "left 1 tweeze 2 2", "named twice"),
}


def construct(card, equipment, tray, removal):
    game = in_workshop(tray, card, equipment)
    game.play(ANN, f"construct {card} {removal}")
    return game


@pytest.mark.parametrize("case", ACCEPTED)
def test_accepted(case):
    card, equipment, tray, removal, after = ACCEPTED[case]
    game = construct(card, equipment, tray, removal)
    assert game.tray() == after
    assert (game.player().hand, game.player().tapestries) == ([], [card])
    assert game.player().equipment == equipment.split()


@pytest.mark.parametrize("case", REFUSED)
def test_refused(case):
    card, equipment, tray, removal, _ = REFUSED[case]
    in_workshop(tray, card, equipment).refuses(ANN, f"construct {card} {removal}")


@pytest.mark.parametrize("case", REFUSED)
def test_refused_for_the_right_reason_when_taken_from_the_row(case):
    card, equipment, tray, removal, reason = REFUSED[case]
    in_workshop(tray, "", equipment, row=card).refuses(ANN, f"take {card} construct {removal}", reason)


@pytest.mark.parametrize(("case", "bag"), [("21a", "r2 g2 b1"), ("24a", "r1 y2 g1 b1")])
def test_removed_threads_go_to_the_bag_in_their_real_colours(case, bag):
    assert construct(*ACCEPTED[case][:4]).world.bag == counts(bag)


def case_26(equipment="E18"):
    return in_workshop("o p g g r b", "T01", equipment)


def test_case_26a_a_shuttle_carries_threads_end_to_end():
    game = case_26()
    game.play(ANN, "shuttle right 2 construct t01 left 3")
    assert game.tray() == "b o p"


def test_case_26b_shuttles_add_up():
    case_26().refuses(ANN, "shuttle left 4 construct t01 left 3", "at most 3")
    game = case_26("E18 E19")
    game.play(ANN, "shuttle left 4 construct t01 left 3")
    assert game.tray() == "b o p"


def test_case_26c_shuttling_comes_before_paying():
    game = case_26()
    game.play(ANN, "shuttle right 1 take slot 2 pay left")
    assert (game.world.row[:1], game.tray()) == (row("T05 p1"), "g g r b o")


def test_case_26d_no_shuttling_when_declining():
    case_26().refuses(ANN, "shuttle right 1 decline")
    case_26().refuses(ANN, "shuttle right 1")


def test_no_shuttling_without_a_shuttle():
    case_26("").refuses(ANN, "shuttle right 2 construct t01 left 3", "no shuttle")


def test_a_worker_whose_only_action_needs_the_shuttle_is_asked():
    game = in_workshop("o p g g r b", "T01", "E18", row="", tapestry_deck=[])
    assert list(game.offers()) == ["shuttle", "decline"]
