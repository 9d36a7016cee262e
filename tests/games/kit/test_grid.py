import pytest

from games.kit import Cell, Grid, IllegalMove, Move, Shape

# Wider than it is high, so that mixing up the two shows.
GRID = Grid(4, 3)
HOOK = Shape.drawn(["#..", "###"])


def border(squares):
    return " ".join(GRID.squares(GRID.border(GRID.patch(squares.split()))))


def test_a_shape_is_pushed_into_the_corner_whatever_its_order_and_margin():
    assert Shape.of([(7, -1), (5, -2), (6, -1), (5, -1)]) == Shape.drawn(["....", ".#..", ".###"]) == HOOK
    assert (HOOK.width, HOOK.height) == (3, 2)


def test_a_shape_turns_clockwise_and_flips_left_to_right():
    assert HOOK.turned() == Shape.drawn(["##", "#.", "#."])
    assert HOOK.flipped() == Shape.drawn(["..#", "###"])
    assert HOOK.turned().turned().turned().turned() == HOOK.flipped().flipped() == HOOK


@pytest.mark.parametrize(
    ("picture", "both", "turning", "flipping"),
    [
        (["##", "##"], 1, 1, 1),
        (["###"], 2, 2, 1),
        (["#.", "##"], 4, 4, 2),
        (["##.", ".##"], 4, 2, 2),
        (["#..", "###"], 8, 4, 2),
    ],
)
def test_each_different_orientation_comes_once_and_the_drawn_one_first(picture, both, turning, flipping):
    shape = Shape.drawn(picture)
    ways = [shape.orientations(), shape.orientations(flipping=False), shape.orientations(turning=False)]
    assert [len(each) for each in ways] == [both, turning, flipping]
    assert {each[0] for each in ways} == {shape}
    assert shape.orientations(turning=False, flipping=False) == (shape,)


def test_squares_are_named_from_the_bottom_left_and_drawn_from_the_top_left():
    assert list(GRID.cells)[:4] == ["a1", "a2", "a3", "b1"]
    assert (len(GRID.cells), GRID.cells["a1"], GRID.cells["d3"]) == (12, Cell(0, 2), Cell(3, 0))
    assert all(GRID.name(cell) == name for name, cell in GRID.cells.items())


def test_patches_compare_as_sets_of_squares():
    one, other = GRID.patch(["c2", "a1", "a1"]), GRID.patch(["d3", "c2"])
    assert (GRID.squares(one & other), GRID.squares(one | other)) == (("c2",), ("a1", "c2", "d3"))
    assert GRID.squares(GRID.patch([])) == ()


@pytest.mark.parametrize(
    ("squares", "beside"),
    [
        ("b2", "a2 b1 b3 c2"),
        ("a1", "a2 b1"),
        ("d3", "c3 d2"),
        ("b3", "a3 b2 c3"),
        ("c1", "b1 c2 d1"),
        ("a1 a2 b1", "a3 b2 c1"),
        ("", ""),
    ],
)
def test_a_border_shares_an_edge_and_never_wraps_round(squares, beside):
    assert border(squares) == beside


def test_nothing_borders_the_whole_grid():
    assert GRID.border(GRID.patch(GRID.cells)) == 0


def test_a_shape_goes_wherever_all_of_it_is_on_the_grid():
    assert list(GRID.corners(HOOK)) == [Cell(0, 0), Cell(1, 0), Cell(0, 1), Cell(1, 1)]
    assert list(GRID.corners(Shape.drawn(["####"]).turned())) == []
    assert GRID.squares(GRID.covered(HOOK, Cell(1, 0))) == ("b2", "b3", "c2", "d2")


def test_squares_are_read_in_any_order_and_come_back_in_the_grids():
    move = Move("place D1, a3 and B2")
    assert (GRID.read(move), move.peek()) == (("a3", "b2", "d1"), None)


def test_rows_past_the_ninth_are_ordered_as_numbers():
    assert Grid(2, 12).read(Move("place a10 b1 a2")) == ("a2", "a10", "b1")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "stops short: expected a square from a1 to d3"),
        ("a1 e1", "a square from a1 to d3, not “e1”"),
        ("a4", "not “a4”"),
        ("a0", "not “a0”"),
        ("a", "not “a”"),
        ("a1 b1 A1", "a1 is named twice"),
    ],
)
def test_a_bad_square_is_refused(typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        GRID.read(Move(f"place {typed}"))


def test_a_rectangle_is_the_same_from_either_pair_of_corners():
    grid = Grid(5, 3)
    for corner, opposite in (("d1", "e2"), ("e1", "d2")):
        assert grid.rectangle(grid.cells[corner], grid.cells[opposite]) == ("d1", "d2", "e1", "e2")


def test_squares_are_read_up_to_a_given_word():
    move = Move("rooms c1 and b1 for 4 wood")
    assert Grid(5, 3).read(move, until=("for",)) == ("b1", "c1")
    assert move.peek() == "for"
