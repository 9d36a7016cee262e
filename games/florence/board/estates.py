"""What anyone may see of a player: the principality, the staff and the works."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.florence.board import art
from games.florence.board.cards import ProfessionFace, printed_profession
from games.florence.board.desk import Desk
from games.florence.rules.components import FREEDOMS, RECRUITING, TILES, Freedom
from games.florence.rules.principality import GRID, PALAZZO
from games.florence.rules.scoring import result
from games.florence.rules.view import PlayerView
from games.florence.rules.wording import tile_name
from games.florence.rules.world import Tile
from games.kit import counted

CHEQUER = art.squares_path(cell for cell in GRID.cells.values() if (cell.x + cell.y) % 2)
COORDINATES = [
    *(
        (name[0], cell.x * art.SQUARE + art.SQUARE // 2, GRID.height * art.SQUARE + 19)
        for name, cell in GRID.cells.items()
        if cell.y == 0
    ),
    *((name[1:], -15, cell.y * art.SQUARE + 35) for name, cell in GRID.cells.items() if cell.x == 0),
]


class Corner(NamedTuple):
    """Where a tile's pin goes: on its top right square."""

    spot: str
    column: int
    row: int


@dataclass(frozen=True)
class Land:
    """A principality, ready to draw."""

    tiles: str
    plaques: str
    description: str
    corners: list[Corner]
    chequer: str = CHEQUER
    coordinates: tuple[tuple[str, int, int], ...] = tuple(COORDINATES)


@dataclass(frozen=True)
class Estate:
    player: PlayerView
    points: int
    """With the prestige cards, once they have scored."""
    land: Land
    free_squares: int
    buildings: list[str]
    freedoms: list[Freedom]
    works: tuple[ProfessionFace, ...]
    recruited: int
    """Recruiting cards on the table, each of which counts as a work."""
    holds: list[str]
    bought: str
    """The stack that this player has bought from in this round."""


def land_of(tiles: list[Tile]) -> Land:
    everything = [PALAZZO, *tiles]
    listing = "; ".join(f"{tile_name(tile.kind)} on {' '.join(tile.squares)}" for tile in everything)
    return Land(
        tiles="".join(map(art.placed, everything)),
        plaques="".join(map(art.plaque, everything)),
        description=f"{listing}. The other squares, up to g7 at the top right, are free",
        corners=list(map(_corner, tiles)),
    )


def estates_of(desk: Desk) -> list[Estate]:
    return [_estate(desk, seat, points) for seat, points in enumerate(scores_of(desk))]


def scores_of(desk: Desk) -> Sequence[int]:
    final = result(desk.world)
    return final.scores if final else [player.points for player in desk.view.players]


def cards_held(player: PlayerView) -> list[str]:
    cards = {
        "profession": player.professions_held,
        "recruiting card": player.recruiting,
        "bonus card": player.bonus_held,
        "prestige card": player.prestige_held,
    }
    return [counted(count, name) for name, count in cards.items() if count]


def _estate(desk: Desk, seat: int, points: int) -> Estate:
    player = desk.view.players[seat]
    return Estate(
        player=player,
        points=points,
        land=land_of(player.tiles),
        free_squares=desk.world.players[seat].empty_squares,
        buildings=[TILES[kind].name for kind in desk.world.players[seat].buildings],
        freedoms=[FREEDOMS[kind] for kind in player.freedoms],
        works=tuple(printed_profession(card) for card in player.works if card != RECRUITING),
        recruited=player.works.count(RECRUITING),
        holds=cards_held(player),
        bought=next((stack for stack, sale in desk.view.sales.items() if sale.seat == seat), ""),
    )


def _corner(tile: Tile) -> Corner:
    x, y = min((GRID.cells[square] for square in tile.squares), key=lambda cell: (cell.y, -cell.x))
    return Corner(tile.squares[0], x + 1, y + 1)
