"""What anyone may see of a player: the principality, the staff and the works."""

from dataclasses import dataclass

from games.florence.board import art
from games.florence.board.cards import ProfessionFace, printed_profession
from games.florence.board.desk import Desk
from games.florence.rules.components import FREEDOMS, RECRUITING, TILES, Counter, Freedom
from games.florence.rules.counters import counts_of
from games.florence.rules.principality import GRID, PALAZZO
from games.florence.rules.scoring import result
from games.florence.rules.view import PlayerView
from games.florence.rules.world import Tile
from games.kit.notation import counted

CHEQUER = art.squares_path(cell for cell in GRID.cells.values() if (cell.x + cell.y) % 2)
COORDINATES = [
    *(
        (name[0], cell.x * art.SQUARE + art.SQUARE // 2, GRID.height * art.SQUARE + 19)
        for name, cell in GRID.cells.items()
        if cell.y == 0
    ),
    *((name[1:], -15, cell.y * art.SQUARE + 35) for name, cell in GRID.cells.items() if cell.x == 0),
]


@dataclass(frozen=True)
class Land:
    """A principality, ready to draw."""

    tiles: str
    plaques: str
    description: str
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
    works: list[ProfessionFace]
    recruited: int
    """Recruiting cards on the table, each of which counts as a work."""
    holds: list[str]


def land_of(tiles: list[Tile]) -> Land:
    everything = [PALAZZO, *tiles]
    listing = "; ".join(f"{TILES[tile.kind].name} on {' '.join(tile.squares)}" for tile in tiles)
    return Land(
        tiles="".join(map(art.placed, everything)),
        plaques="".join(map(art.plaque, everything)),
        description=listing or "only the palazzo",
    )


def estate_of(desk: Desk, seat: int) -> Estate:
    player, final = desk.view.players[seat], result(desk.world)
    cards = {
        "profession": player.professions_held,
        "recruiting card": player.recruiting,
        "bonus card": player.bonus_held,
        "prestige card": player.prestige_held,
    }
    return Estate(
        player=player,
        points=final.scores[seat] if final else player.points,
        land=land_of(player.tiles),
        free_squares=counts_of(desk.world, seat)[Counter.EMPTY_SQUARES],
        buildings=[TILES[kind].name for kind in desk.world.players[seat].buildings],
        freedoms=[FREEDOMS[kind] for kind in player.freedoms],
        works=[printed_profession(card) for card in player.works if card != RECRUITING],
        recruited=player.works.count(RECRUITING),
        holds=[counted(count, name) for name, count in cards.items() if count],
    )
