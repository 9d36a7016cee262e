"""The action spaces that are not among the choices."""

from collections.abc import Iterable, Iterator

from games.agricola.board.commons import Commons, Tile
from games.agricola.board.desk import Desk
from games.agricola.briefing.phrases import as_clause
from games.agricola.rules.components import SPACES
from games.agricola.rules.goods import spoken
from games.agricola.rules.view import Asked
from games.agricola.rules.world import Phase
from games.kit import Section, who


def space_sections(desk: Desk, commons: Commons) -> Iterator[Section]:
    tiles = [tile for _, group in commons.groups for tile in group]
    yield Section("Action spaces", list(_lines(desk, tiles, commons.to_come)))
    if desk.asked is Asked.PLACE:
        barred = [
            f"{_with_pile(desk, tile)}: {as_clause(tile.caption)}" for tile in tiles if tile.look == "barred"
        ]
        # That a space is of no use can tell what is in a hand.
        yield Section("Free, but of no use to you now", barred, secret=bool(desk.me.farm.hand))


def _lines(desk: Desk, tiles: list[Tile], to_come: str) -> Iterator[str]:
    world = desk.world
    for seat in world.seats_from(world.start_player):
        if taken := [SPACES[tile.id].name for tile in tiles if seat in tile.workers]:
            yield f"Taken by {who(seat)}: {_row(taken)}"
    if world.phase is not Phase.WORK:
        if piled := [_with_pile(desk, tile) for tile in tiles if tile.piled]:
            yield f"Left lying: {_row(piled)}"
    elif desk.asked is not Asked.PLACE:
        yield f"Free: {_row(_with_pile(desk, tile) for tile in tiles if not tile.workers) or 'none'}"
    if to_come:
        yield f"Next round opens{' one of' if '·' in to_come else ''}: {to_come}"
    if not world.is_solo and not world.is_last_round:
        yield f"First to place next round: {who(world.start_player)}"


def _with_pile(desk: Desk, tile: Tile) -> str:
    pile = desk.view.piles.get(tile.id)
    if not pile:
        return SPACES[tile.id].name
    is_named_for_it = [tile.title.lower().removeprefix("wild ")] == list(pile)
    return spoken(pile) if is_named_for_it else f"{tile.title} ({spoken(pile)})"


def _row(names: Iterable[str]) -> str:
    """Some names have commas of their own."""
    return " · ".join(names)
