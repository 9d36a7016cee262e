"""A tile in the hand: the ways it can lie, and how pointing, turning and flipping move it."""

from functools import cache
from itertools import product
from typing import NamedTuple

from games.florence.board.art import SQUARE
from games.florence.rules.principality import GRID, ORIENTATIONS
from games.kit import Cell, Patch, Shape


class Pose(NamedTuple):
    shape: Shape
    handle: Cell
    """The square of the tile that goes where the player points."""
    turned: int
    flipped: int
    """The numbers of the poses that these lead to."""
    transform: str
    """Takes the picture of the first pose to this one."""
    spots: dict[Cell, Patch]
    """What it covers from each place for its top left corner, row by row."""


class Position(NamedTuple):
    kind: str
    number: int
    corner: Cell

    @classmethod
    def aimed(cls, kind: str, number: int, aim: Cell) -> "Position":
        """With the handle on `aim`, or as near as the edge of the grid allows."""
        shape, handle, *_ = poses_of(kind)[number]
        x = min(max(aim.x - handle.x, 0), GRID.width - shape.width)
        y = min(max(aim.y - handle.y, 0), GRID.height - shape.height)
        return cls(kind, number, Cell(x, y))

    @property
    def pose(self) -> Pose:
        return poses_of(self.kind)[self.number]

    @property
    def aim(self) -> Cell:
        return Cell(self.corner.x + self.pose.handle.x, self.corner.y + self.pose.handle.y)

    @property
    def patch(self) -> Patch:
        return self.pose.spots[self.corner]

    @property
    def squares(self) -> tuple[str, ...]:
        return GRID.squares(self.patch)

    @property
    def transform(self) -> str:
        return f"translate({self.corner.x * SQUARE} {self.corner.y * SQUARE}) {self.pose.transform}"


@cache
def poses_of(kind: str) -> list[Pose]:
    shapes = ORIENTATIONS[kind]

    def number_of(shape: Shape, otherwise: int) -> int:
        return shapes.index(shape) if shape in shapes else otherwise

    return [
        Pose(
            shape=shape,
            handle=_middle(shape),
            turned=number_of(shape.turned(), number),
            flipped=number_of(shape.flipped(), number),
            transform=_transform(shapes[0], shape),
            spots={corner: GRID.covered(shape, corner) for corner in GRID.corners(shape)},
        )
        for number, shape in enumerate(shapes)
    ]


@cache
def positions_of(kind: str) -> dict[tuple[str, ...], Position]:
    """By the squares covered."""
    poses = enumerate(poses_of(kind))
    positions = (Position(kind, number, corner) for number, pose in poses for corner in pose.spots)
    return {position.squares: position for position in positions}


def _middle(shape: Shape) -> Cell:
    width, height = shape.width, shape.height
    return min(shape.cells, key=lambda cell: (2 * cell.x + 1 - width) ** 2 + (2 * cell.y + 1 - height) ** 2)


def _transform(start: Shape, end: Shape) -> str:
    for swapped, across, down in product((False, True), (1, -1), (1, -1)):
        if (
            Shape.of((across * y, down * x) if swapped else (across * x, down * y) for x, y in start.cells)
            == end
        ):
            matrix = f"0 {down} {across} 0" if swapped else f"{across} 0 0 {down}"
            left, top = (across < 0) * end.width * SQUARE, (down < 0) * end.height * SQUARE
            return f"matrix({matrix} {left} {top})"
    raise ValueError("The shapes are not of the same tile.")
