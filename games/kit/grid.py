"""A board of squares named like `d4`, and the shapes that lie on it."""

from collections.abc import Container, Iterable, Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple, TypeAlias

from games.kit.notation import IllegalMove, Move

Patch: TypeAlias = int
"""A set of squares, one bit for each, so that `&` and `|` compare whole tiles at once."""


class Cell(NamedTuple):
    """Counted from 0 at the top left, as a page draws it."""

    x: int
    y: int


class Shape(NamedTuple):
    """An outline lying one way round, pushed into the top left corner."""

    cells: tuple[Cell, ...]

    @classmethod
    def of(cls, cells: Iterable[tuple[int, int]]) -> "Shape":
        found = sorted(cells)
        left, top = min(x for x, _ in found), min(y for _, y in found)
        return cls(tuple(Cell(x - left, y - top) for x, y in found))

    @classmethod
    def drawn(cls, rows: Sequence[str]) -> "Shape":
        """From a picture, top row first, in which `#` is a square."""
        return cls.of((x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#")

    @property
    def width(self) -> int:
        return 1 + max(cell.x for cell in self.cells)

    @property
    def height(self) -> int:
        return 1 + max(cell.y for cell in self.cells)

    def turned(self) -> "Shape":
        """A quarter turn clockwise."""
        return Shape.of((-y, x) for x, y in self.cells)

    def flipped(self) -> "Shape":
        """Mirrored from left to right."""
        return Shape.of((-x, y) for x, y in self.cells)

    def orientations(self, turning: bool = True, flipping: bool = True) -> tuple["Shape", ...]:
        """Each different way that it can lie, this one first."""
        found = []
        for shape in (self, self.flipped()) if flipping else (self,):
            for _ in range(4 if turning else 1):
                found.append(shape)
                shape = shape.turned()
        return tuple(dict.fromkeys(found))


class Grid:
    """Columns are lettered from the left, and rows numbered from the bottom."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.cells = {
            f"{ascii_lowercase[x]}{row}": Cell(x, height - row)
            for x in range(width)
            for row in range(1, height + 1)
        }
        """By name, in the order that moves are written: a1, a2 and so on."""
        self._names = {cell: name for name, cell in self.cells.items()}
        self._bits = {name: 1 << number for number, name in enumerate(self.cells)}
        self._bottom = self.patch(name for name, cell in self.cells.items() if cell.y == height - 1)
        self._top = self._bottom << (height - 1)
        self._whole = self.patch(self.cells)

    def name(self, cell: Cell) -> str:
        return self._names[cell]

    def patch(self, squares: Iterable[str]) -> Patch:
        patch = 0
        for square in squares:
            patch |= self._bits[square]
        return patch

    def squares(self, patch: Patch) -> tuple[str, ...]:
        return tuple(name for name, bit in self._bits.items() if patch & bit)

    def border(self, patch: Patch) -> Patch:
        """The squares outside the patch that share an edge with it."""
        beside = patch << self.height | patch >> self.height
        above_and_below = (patch & ~self._top) << 1 | (patch & ~self._bottom) >> 1
        return (beside | above_and_below) & self._whole & ~patch

    def corners(self, shape: Shape) -> Iterator[Cell]:
        """Each place for the shape's top left corner that keeps all of it on the grid, row by row."""
        for y in range(self.height - shape.height + 1):
            for x in range(self.width - shape.width + 1):
                yield Cell(x, y)

    def covered(self, shape: Shape, corner: Cell) -> Patch:
        return self.patch(self._names[Cell(corner.x + x, corner.y + y)] for x, y in shape.cells)

    def rectangle(self, corner: Cell, opposite: Cell) -> tuple[str, ...]:
        (left, right), (top, bottom) = sorted((corner.x, opposite.x)), sorted((corner.y, opposite.y))
        return tuple(name for name, (x, y) in self.cells.items() if left <= x <= right and top <= y <= bottom)

    def read(
        self, move: Move, until: Container[str] = (), fillers: Sequence[str] = ("and",)
    ) -> tuple[str, ...]:
        """Read one square or more, up to one of these words or the end. They come in the grid's order."""
        first, *_, last = self.cells
        found: list[str] = []
        while not found or (move.peek() and move.peek() not in until):
            square = move.word(self.cells, f"a square from {first} to {last}")
            if square in found:
                raise IllegalMove(f"The square {square} is named twice.")
            found.append(square)
            move.skip(*fillers)
        return self.squares(self.patch(found))
