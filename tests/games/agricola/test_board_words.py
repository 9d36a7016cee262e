"""What the board says to somebody who taps a thing, or who cannot see it."""

from tests.games.agricola.boards import drawn, errand, notes, tiles
from tests.games.agricola.deck.tables import at, placing
from tests.games.agricola.positions import starting


def test_a_farm_is_told_square_by_square():
    position = placing(
        rooms="a3", fields="b1", sown="c1 2 grain", pastures="d1 e1", stables="e1 e3", cattle=7
    )
    assert drawn(position).drawing.mine.land.description.startswith(
        "wood rooms on a1, a2 and a3; an empty field on b1; a field with 2 grain on c1; "
        "a pasture for 8 on d1 and e1, 7 cattle; a stable on e1; a stable on e3; "
        "nothing on b2, b3, c2, c3, d2, d3 and e2"
    )


def test_animals_outside_pastures_are_told_too():
    description = drawn(placing(stables="e3", sheep=2)).drawing.mine.land.description
    assert "1 sheep in the stable on e3" in description
    assert "1 sheep in the house" in description


def test_a_square_with_a_stable_is_not_drawn_as_unused():
    land = drawn(placing(stables="e3")).drawing.mine.land
    assert [tile.symbol for tile in land.tiles].count("fallow") == 12


def test_sowing_says_what_goes_where_and_leaves_the_squares_their_names():
    position = at("sow_bake", fields="c1 c2", grain=1, vegetable=1)
    before, after = drawn(position), drawn(position, "sow grain c1 vegetable c2")
    assert notes(after).startswith("Grain on c1. Vegetable on c2.")
    assert [name for name, _ in after.drawing.squares] == [name for name, _ in before.drawing.squares]


def test_a_space_says_who_took_it_and_what_it_gives():
    spaces = tiles(drawn(at("wood").script("Ben place clay")))
    assert [spaces[space].label for space in ("wood", "clay", "day_laborer")] == [
        "Wood: Taken by you",
        "Clay: Taken by [@1]",
        "Day Laborer: Take 2 food",
    ]


def test_a_line_of_the_score_gives_its_scale():
    rules = {line.icon: line.rule for line in drawn(placing()).drawing.mine.lines}
    assert rules["boar"] == "With 1, 3, 5 or 7 you score 1, 2, 3 or 4. With fewer you lose 1."


def test_a_card_that_is_shown_by_name_has_its_text_at_hand():
    (well,) = drawn(placing(cards="well")).drawing.mine.cards
    assert well.summary == "Major improvement, 4 points. 1 food at the start of each of the next 5 rounds."


def test_a_pack_says_where_the_rest_go():
    board = drawn(starting(2, variant="standard", draft="yes"))
    assert (errand(board).hint, errand(board).is_meal) == ("The rest go to your left.", False)
