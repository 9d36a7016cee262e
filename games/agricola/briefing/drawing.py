"""A farmyard in ASCII."""

from games.agricola.rules.fences import Edge, edges, fences_round
from games.agricola.rules.world import Farm
from games.agricola.rules.yard import GRID, survey

_WIDTH = 6
"""Of a square. One more would be too wide for a phone."""
_NAMES = {(cell.x, cell.y): square for square, cell in GRID.cells.items()}


def draw_farm(farm: Farm) -> list[str]:
    fences = set(edges(fences_round(farm.yard.pastures)))
    rows = [_boundary(fences, 0)]
    for y in range(GRID.height):
        squares = [_words(farm, _NAMES[x, y]) for x in range(GRID.width)]
        rows += [_row(fences, y, texts) for texts in zip(*squares, strict=True)]
        rows.append(_boundary(fences, y + 1))
    return [row.rstrip() for row in rows]


def legend(farm: Farm) -> str:
    """Only for what the drawing shows."""
    told = ["A square with only its name is unused."] if survey(farm.yard).unused else []
    if farm.yard.pastures:
        told.append("Lines are fences.")
    if any(field in farm.crops for field in farm.yard.fields):
        told.append("Brackets count a field’s crop.")
    return " ".join(told)


def _words(farm: Farm, square: str) -> tuple[str, str]:
    yard = farm.yard
    if crop := farm.crops.get(square):
        return f"{square} ({crop.count})", "veg" if crop.good == "vegetable" else crop.good
    grass = [each for pasture in yard.pastures for each in pasture]
    uses = {"room": yard.rooms, "field": yard.fields, "stable": yard.stables, "grass": grass}
    return square, next((word for word, squares in uses.items() if square in squares), "")


def _row(fences: set[Edge], y: int, texts: tuple[str, ...]) -> str:
    return "".join(
        ("|" if Edge(x, y, False) in fences else " ") + text.ljust(_WIDTH)
        for x, text in enumerate((*texts, ""))
    )


def _boundary(fences: set[Edge], y: int) -> str:
    row = ""
    for x in range(GRID.width + 1):
        meeting = {Edge(x, y, True), Edge(x - 1, y, True), Edge(x, y, False), Edge(x, y - 1, False)}
        row += "+" if meeting & fences else "."
        row += ("-" if Edge(x, y, True) in fences else " ") * _WIDTH
    return row
