"""A tile is drawn on the squares that it covers, however it lies."""

import re

import pytest

from games.florence.board import art
from games.florence.board.poses import Position, poses_of, positions_of
from games.florence.rules.components import TILES
from games.kit import Shape


def corners(path):
    numbers = list(map(int, re.findall(r"-?\d+", path)))
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def area(path):
    points = corners(path)
    return (
        abs(sum(x * v - u * y for (x, y), (u, v) in zip(points, [*points[1:], points[0]], strict=True))) / 2
    )


def test_an_outline_runs_just_inside_its_squares():
    assert set(corners(art.outline(Shape.drawn(["#.", "##"])))) == {
        (3, 3),
        (57, 3),
        (57, 63),
        (117, 63),
        (117, 117),
        (3, 117),
    }


@pytest.mark.parametrize("kind", ["university", "laboratory", "hospital", "tower"])
def test_a_roof_fills_its_outline(kind):
    for pose in poses_of(kind):
        slopes = "".join(re.findall(r'd="([^"]+)" fill="url', art.picture(kind, pose.shape)))
        assert sum(map(area, slopes.split("z")[:-1])) == area(art.outline(pose.shape))


@pytest.mark.parametrize("kind", TILES)
def test_the_picture_of_a_held_tile_turns_with_it(kind):
    first = poses_of(kind)[0].shape
    for pose in poses_of(kind):
        a, b, c, d, e, f = map(int, re.findall(r"-?\d+", pose.transform))
        middles = ((60 * x + 30, 60 * y + 30) for x, y in first.cells)
        moved = {((a * x + c * y + e) // 60, (b * x + d * y + f) // 60) for x, y in middles}
        assert moved == set(pose.shape.cells)


@pytest.mark.parametrize("kind", TILES)
def test_every_place_can_be_reached_by_pointing(kind):
    for position in positions_of(kind).values():
        assert Position.aimed(kind, position.number, position.aim) == position
