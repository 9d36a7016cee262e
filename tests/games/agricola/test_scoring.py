import pytest

from tests.games.agricola.positions import ANN, a_farm, harvest, placing

# Each is described as it stands after the last breeding phase.
MIDDLING = {
    **{"rooms": "a3", "house": "clay", "people": 4, "cards": "cooking_hearth_4 clay_oven"},
    **{"fields": "c2 c3", "sown": "b2 3 grain, b3 1 vegetable", "grain": 2, "food": 3, "wood": 4},
    **{"pastures": "d3 e3, d2 e2, d1", "stables": "e3 c1", "sheep": 8, "boar": 3, "cattle": 2},
}
POOR = {
    "fields": "b1",
    "stables": "e3",
    "grain": 1,
    "clay": 7,
    "sheep": 1,
    "cards": "fireplace_2",
    "begging": 2,
}
FULL = {
    **{"rooms": "a3 b3", "house": "stone", "people": 5, "newborn": 1, "begging": 1},
    **{"fields": "c3", "sown": "b1 2 grain, b2 2 grain, c1 1 vegetable, c2 1 vegetable"},
    **{"grain": 3, "vegetable": 3, "wood": 4, "reed": 5, "clay": 7, "sheep": 9, "boar": 7, "cattle": 6},
    **{"pastures": "d1 e1, d2 e2, d3, e3", "stables": "e1 e2 d3 e3"},
    "cards": "cooking_hearth_4 well joinery basketmakers_workshop",
}
LINES = {
    "Fields": (3, -1, 4),
    "Pastures": (3, -1, 4),
    "Grain": (2, 1, 3),
    "Vegetables": (1, -1, 4),
    "Sheep": (4, 1, 4),
    "Boar": (2, -1, 4),
    "Cattle": (2, -1, 4),
    "Unused spaces": (-2, -11, 0),
    "Fenced stables": (1, 0, 4),
    "Rooms": (3, 0, 8),
    "People": (12, 6, 15),
    "Cards": (3, 1, 9),
    "Bonus": (0, 0, 4),
    "Begging cards": (0, -6, -3),
}


def before_the_last_harvest(description):
    """With the food that the family will eat, and without the young that will be born."""
    farm = a_farm(**description)
    farm.stock["food"] += 2 * farm.people - farm.newborn
    for animal in ("sheep", "boar", "cattle"):
        farm.stock[animal] -= farm.stock[animal] >= 3
    return farm


def result_of(*descriptions):
    farms = dict(zip(("ann", "ben", "cat"), map(before_the_last_harvest, descriptions), strict=False))
    game = harvest(14, players=len(farms), **farms)
    for seat in game.waiting_for():
        game.play("feed", seat)
    return game.result()


@pytest.mark.parametrize(("column", "farm"), list(enumerate([MIDDLING, POOR, FULL])))
def test_the_score_of_a_farm_can_be_seen_at_any_time(column, farm):  # 46, 47, 48
    assert list(placing(**farm).view().farms[ANN].score.values()) == [row[column] for row in LINES.values()]


def test_the_last_young_count_in_the_result():  # 46, 47, 48
    # The middling farm's pair of cattle cannot help having a calf, which leaves its points as they are.
    result = result_of(MIDDLING, POOR, FULL)
    for seat, lines in enumerate(result.lines):
        assert {line.label: line.points for line in lines} == {
            label: row[seat] for label, row in LINES.items()
        }
    assert (result.scores, result.places) == ([34, -13, 64], [2, 3, 1])


def test_there_is_no_tie_breaker():  # 49
    rich, bare = MIDDLING | {"wood": 10, "food": 5}, MIDDLING | {"wood": 0, "food": 0}
    result = result_of(rich, bare, MIDDLING | {"begging": 1, "cards": "clay_oven"})
    assert (result.scores, result.places) == ([34, 34, 30], [1, 1, 3])


def points(line, **farm):
    return placing(**farm).view().farms[ANN].score[line]


@pytest.mark.parametrize(
    ("good", "line", "from_none_up"),
    [
        ("grain", "grain", [-1, 1, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("vegetable", "vegetables", [-1, 1, 2, 3, 4, 4]),
        ("sheep", "sheep", [-1, 1, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("boar", "boar", [-1, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("cattle", "cattle", [-1, 1, 2, 2, 3, 3, 4, 4]),
    ],
)
def test_crops_and_animals_score_by_the_table(good, line, from_none_up):
    assert [points(line, **{good: count}) for count in range(len(from_none_up))] == from_none_up


def test_fields_and_pastures_score_by_number():
    squares = ["d1", "e1", "d2", "e2", "d3", "e3"]
    assert [points("fields", fields=" ".join(squares[:count])) for count in range(7)] == [
        -1,
        -1,
        1,
        2,
        3,
        4,
        4,
    ]
    assert [points("pastures", pastures=",".join(squares[:count])) for count in range(6)] == [
        -1,
        1,
        2,
        3,
        4,
        4,
    ]


@pytest.mark.parametrize(
    ("card", "good", "from_none_up"),
    [
        ("joinery", "wood", [0, 0, 0, 1, 1, 2, 2, 3, 3]),
        ("pottery", "clay", [0, 0, 0, 1, 1, 2, 2, 3, 3]),
        ("basketmakers_workshop", "reed", [0, 0, 1, 1, 2, 3, 3]),
    ],
)
def test_a_workshop_scores_its_best_step(card, good, from_none_up):
    assert [
        points("bonus", cards=card, **{good: count}) for count in range(len(from_none_up))
    ] == from_none_up


def test_there_is_no_result_until_the_last_farm_has_fed():
    game = harvest(14, grain=4)
    assert game.result() is None
    assert game.script("feed 4 grain").result() is not None
    assert game.waiting_for() == []
