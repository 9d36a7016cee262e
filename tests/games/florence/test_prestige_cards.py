import pytest

from games.florence.rules.components import PRESTIGE_CARDS
from tests.games.florence.positions import ANN, finished


def tiles(*kinds):
    return {"tiles": ", ".join(kinds)}


def some(kind, beside):
    """So many of one landscape. Cat has three of another as well, which must not count."""
    return lambda seat, count: tiles(*[kind] * count, *[beside] * (3 if seat == "cat" else 0))


SIZES = {
    "ann": ("university", "workshop", "tower", "chapel"),
    "ben": ("opera", "studio", "tower", "chapel"),
    "cat": ("tower", "chapel", "opera", "studio", "library"),
}
TYPES = {"ann": "forest", "ben": "lake", "cat": "park"}

# The points when alone in front and when level, and what a player owns who has so many.
MOST = {
    "most_works": (7, 4, lambda seat, count: {"works": count, "hand": 1}),
    "most_buildings": (6, 3, lambda seat, count: tiles(*SIZES[seat][:count])),
    "most_jesters": (6, 3, lambda seat, count: {"jesters": count}),
    "most_builders": (6, 3, lambda seat, count: {"builders": count}),
    "most_landscapes": (7, 4, lambda seat, count: tiles(*[TYPES[seat]] * count)),
    "most_forests": (7, 4, some("forest", beside="park")),
    "most_lakes": (6, 3, some("lake", beside="park")),
    "most_parks": (5, 3, some("park", beside="lake")),
}

# The points, just enough to meet the card, and each way to fall one short.
AT_LEAST = {
    "all_landscapes": (
        8,
        tiles("forest", "lake", "park"),
        [tiles("lake", "lake", "park"), tiles("forest", "park", "park"), tiles("forest", "forest", "lake")],
    ),
    "all_freedoms": (8, {"freedoms": "travel religion opinion"}, [{"freedoms": "travel opinion"}]),
    "two_large_buildings": (5, tiles("workshop", "laboratory"), [tiles("university", "opera", "tower")]),
    "builder_jester_landscapes": (
        7,
        {"builders": 1, "jesters": 1, **tiles("park", "park")},
        [{"builders": 0}, {"jesters": 0}, tiles("park", "tower")],
    ),
    "buildings_freedoms_works": (
        6,
        {"freedoms": "travel opinion", "works": 4, **tiles("opera", "studio", "tower", "chapel")},
        [tiles("opera", "tower", "chapel", "park"), {"freedoms": "travel"}, {"works": 3}],
    ),
}

COLLECTOR = {
    "tiles": "university, laboratory, tower, lake, lake, park",
    "builders": 1,
    "jesters": 1,
    "freedoms": "travel religion opinion",
    "works": 4,
}


def scored(card, ann, **others):
    """What Ann gets for the card. The others never get anything."""
    scores = finished(ann=ann | {"prestige": card}, **others).result().scores
    assert scores[1:] == [0, 0]
    return scores[ANN]


def compared(card, *counts):
    owning = MOST[card][2]
    return scored(card, **{seat: owning(seat, count) for seat, count in zip(TYPES, counts, strict=True)})


@pytest.mark.parametrize("card", MOST)
def test_a_most_card_scores_in_full_alone_in_part_level_and_otherwise_nothing(card):
    alone, level, _ = MOST[card]
    assert compared(card, 2, 1, 1) == compared(card, 1, 0, 0) == alone
    assert compared(card, 2, 2, 1) == compared(card, 1, 0, 1) == compared(card, 1, 1, 1) == level
    assert compared(card, 1, 1, 2) == compared(card, 1, 2, 0) == 0
    assert compared(card, 0, 0, 0) == 0


@pytest.mark.parametrize(
    ("card", "counts", "points"),
    [
        ("most_works", (5, 4, 4), 7),
        ("most_works", (5, 5, 5), 4),
        ("most_buildings", (4, 4, 5), 0),
        ("most_jesters", (2, 2, 0), 3),
        ("most_forests", (1, 0, 0), 7),
        ("most_lakes", (0, 0, 0), 0),
    ],
)
def test_a_most_card_is_compared_with_every_opponent(card, counts, points):
    assert compared(card, *counts) == points


def test_a_recruiting_card_is_a_work_on_the_table_but_not_in_the_hand():
    ann = {"works": "poet lawyer painter recruiting recruiting"}
    assert scored("most_works", ann, ben={"works": 4, "recruiting": 2}, cat={"works": 4}) == 7


@pytest.mark.parametrize(
    ("bens", "points"),
    [("workshop, library, lake", 8), ("workshop, lake, park, park", 4), ("workshop, laboratory, lake", 0)],
)
def test_fewest_empty_squares_counts_buildings_and_landscapes(bens, points):
    assert scored("fewest_empty_squares", tiles("university", "opera", "forest"), ben=tiles(bens)) == points


def test_fewest_empty_squares_is_level_when_nobody_has_placed_anything():
    assert scored("fewest_empty_squares", {}) == 4


@pytest.mark.parametrize("card", AT_LEAST)
def test_an_at_least_card_needs_each_of_its_minimums_whatever_the_others_have(card):
    points, enough, shortfalls = AT_LEAST[card]
    assert scored(card, enough) == scored(card, enough, ben=COLLECTOR) == points
    for shortfall in shortfalls:
        assert scored(card, enough | shortfall, ben=enough) == 0


@pytest.mark.parametrize(
    ("card", "points"),
    [
        ("all_freedoms", 8),
        ("two_large_buildings", 5),
        ("builder_jester_landscapes", 7),
        ("all_landscapes", 0),
        ("buildings_freedoms_works", 0),
    ],
)
def test_a_collection_meets_some_cards_and_not_others(card, points):
    assert scored(card, COLLECTOR) == points


def test_a_chapel_is_a_fourth_building_where_the_palazzo_is_not():
    assert scored("buildings_freedoms_works", COLLECTOR | tiles(COLLECTOR["tiles"], "chapel")) == 6


def test_several_cards_score_separately():
    assert scored("all_freedoms most_lakes most_forests two_large_buildings", COLLECTOR) == 8 + 6 + 0 + 5


def test_every_prestige_card_is_tested():
    assert {*MOST, "fewest_empty_squares", *AT_LEAST} == PRESTIGE_CARDS.keys()
