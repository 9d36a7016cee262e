import pytest

from tests.games.florence.positions import ANN, CROWDED, in_auctions, in_turn

TOWER = "tower e7 f7 g7"
PARK = "park d1 d2 e2"


def about_to_lay(tile, builders, placed):
    """A position in which Ann may lay a tile of this kind, and the move that would lay it."""
    kind, squares = tile.split(maxsplit=1)
    ann = {"builders": builders, "tiles": placed}
    if kind in ("forest", "lake", "park"):
        return in_auctions(ann=ann).script(f"Ann open {kind}, Ben pass, Cat pass"), f"place {squares}"
    return in_turn(ann=ann), f"build {tile}"


@pytest.mark.parametrize(("builders", "left"), [(0, 300), (1, 700), (2, 700), (3, 1000)])
@pytest.mark.parametrize("tile", [TOWER, "theater e7 f7 g7 f6 f5", "workshop d7 e7 f7 g7 d6 e6 f6"])
def test_builders_set_the_price_of_a_building_of_any_size(builders, left, tile):
    game = in_turn(ann={"florins": 1000, "builders": builders})
    game.play(ANN, f"build {tile}")
    assert (game.purse(), game.world.supply[tile.split()[0]]) == ((left, 3), 2)


def test_three_builders_build_for_a_player_who_has_nothing():
    game = in_turn(ann={"florins": 0, "builders": 3}).script(f"Ann build {TOWER}")
    assert game.log() == ["Ann built the Tower on e7 f7 g7 for nothing, and scored 3 points."]


def test_a_player_owns_one_building_of_a_type():
    in_turn(players=4, ann={"tiles": TOWER}).refused(ANN, "build tower e4 f4 g4", "already have the Tower")


def test_there_are_three_buildings_of_a_type():
    chapel = {"tiles": "chapel"}
    game = in_turn(players=4, ben=chapel, cat=chapel, dan=chapel)
    game.refused(ANN, "build chapel a6 a7 b7", "There is no Chapel left")


def test_a_landscape_is_not_built():
    in_turn().refused(ANN, f"build {PARK}", "Expected a building, not “park”")


def test_a_building_needs_room():
    game = in_turn(ann={"tiles": CROWDED, "builders": 2})
    game.refused(ANN, "build workshop a3 a4 b3 b4 c3 c4 d4", "no room for the Workshop")
    in_turn(ann={"tiles": CROWDED}).refused(ANN, "build tower a3 b3 c3", "has room in your principality")


@pytest.mark.parametrize(
    ("builders", "placed", "tile"),
    [
        pytest.param(0, "", "tower d3 e3 f3", id="at a corner of the palazzo"),
        pytest.param(2, "", "tower d1 e1 f1", id="beside the palazzo with two builders"),
        pytest.param(3, "", "tower d1 e1 f1", id="beside the palazzo with three builders"),
        pytest.param(0, TOWER, "chapel c5 d5 d6", id="at a corner of a building"),
        pytest.param(2, TOWER, "chapel e5 e6 f5", id="beside a building with two builders"),
        pytest.param(0, "tower e1 f1 g1", PARK, id="a landscape beside the palazzo and a building"),
        pytest.param(0, PARK, "tower e1 f1 g1", id="a building beside a landscape"),
        pytest.param(0, "", "forest a7 a6 b6 c6 d6", id="as drawn"),
        pytest.param(0, "", "forest g7 f7 f6 f5 f4", id="rotated"),
        pytest.param(0, "", "forest d7 a6 b6 c6 d6", id="mirrored"),
    ],
)
def test_a_tile_may_lie(builders, placed, tile):
    game, move = about_to_lay(tile, builders, placed)
    game.play(ANN, move)
    kind, *squares = tile.split()
    assert (game.player().tiles[-1].kind, set(game.player().tiles[-1].squares)) == (kind, set(squares))


@pytest.mark.parametrize(
    ("builders", "placed", "tile", "reason"),
    [
        (0, "", "tower d1 e1 f1", "d1 shares an edge with"),
        (1, "", "tower a3 a4 a5", "a3 shares an edge with"),
        (1, TOWER, "chapel e5 e6 f5", "e6 shares an edge with"),
        (3, TOWER, "chapel f6 g6 g7", "g7 is taken by your Tower"),
        (0, PARK, "lake e3 f1 f2 e2", "e2 is taken by your park"),
        (0, "", "park c2 d1 d2", "c2 is taken by your palazzo"),
        (0, "", "forest b7 a6 b6 c6 d6", "do not make the outline of the forest"),
        (0, "", "tower f5 g5 h5", "a square from a1 to g7, not “h5”"),
        (0, "", "tower g6 g7 g8", "a square from a1 to g7, not “g8”"),
        (0, "", "tower e6 e7 f1", "do not make the outline of the Tower"),
        (0, "", "tower e7 f7", "covers 3 squares, not 2"),
        (0, "", "tower d7 e7 f7 g7", "covers 3 squares, not 4"),
        (0, "", "tower e7 f7 f7", "f7 is named twice"),
    ],
)
def test_a_tile_may_not_lie(builders, placed, tile, reason):
    game, move = about_to_lay(tile, builders, placed)
    game.refused(ANN, move, reason)
