"""Shortlists of places for a tile."""

from msgspec.structs import replace

from games.florence.board.desk import Desk
from games.florence.bot.placing import snug_places
from games.florence.briefing import phrases
from games.florence.rules.acting import price_of, why_not_build
from games.florence.rules.components import BOX, BUILDINGS, PROFESSIONS, Action
from games.florence.rules.principality import places
from games.florence.rules.wording import points, tile_name
from games.florence.rules.world import Player, Tile
from games.kit import Entry, Listing, Offer, listed

_FOR_A_LANDSCAPE = 6
_FOR_A_WANTED_BUILDING = 3
_FOR_ANOTHER_BUILDING = 2
_EVERY_SQUARE = "SQUARE SQUARE …, naming every square that it covers"


def place_listing(desk: Desk, offer: Offer) -> Listing:
    kind = desk.view.unplaced
    assert kind is not None
    tiles = _varied(desk.me, kind, _FOR_A_LANDSCAPE)
    listing = Listing.glossed(
        offer, {" ".join(["place", *tile.squares]): _crowding(desk, tile) for tile in tiles}
    )
    return listing._replace(label=f"Place the {kind}", syntax=listing.syntax and f"place {_EVERY_SQUARE}")


def build_listing(desk: Desk, offer: Offer) -> Listing:
    """For all the buildings on offer, those that the hand wants first."""
    me, price = desk.me, price_of(desk.me, Action.BUILD)
    kinds = [kind for kind in BUILDINGS if not why_not_build(desk.world, desk.seat, kind)]
    entries = []
    for kind in sorted(kinds, key=lambda kind: not phrases.wanted_by(me, kind)):
        wanted = phrases.wanted_by(me, kind)
        tiles = _varied(me, kind, _FOR_A_WANTED_BUILDING if wanted else _FOR_ANOTHER_BUILDING)
        for tile in tiles:
            gloss = phrases.sentences(
                wanted if tile is tiles[0] else "", _crowding(desk, tile), desk.caution(price)
            )
            entries.append(Entry(" ".join(["build", kind, *tile.squares]), gloss))
    cost = f"{price} florins" if price else "nothing"
    label = f"Build for {cost}, and score {points(BOX.points.building)}"
    return Listing(label, entries, f"build BUILDING {_EVERY_SQUARE}", offer.reveals)


def _varied(player: Player, kind: str, count: int) -> list[Tile]:
    """The snuggest place, and then those of the snug ones that share least with the places chosen."""
    chosen: list[Tile] = []
    others, covered = list(snug_places(player, kind)), set[str]()
    while others and len(chosen) < count:
        tile = min(others, key=lambda tile: len(covered.intersection(tile.squares)))
        chosen.append(tile)
        others.remove(tile)
        covered.update(tile.squares)
    return chosen


def _crowding(desk: Desk, tile: Tile) -> str:
    """Warns of the tiles that the hand wants, and that fit now but would not afterwards."""
    me = desk.me
    after = replace(me, tiles=[*me.tiles, tile])
    cards = [PROFESSIONS[card] for card in me.hand]
    wanted = dict.fromkeys(kind for card in cards for kind in (card.building, card.landscape))
    lacked = (kind for kind in wanted if desk.view.supply[kind] and not after.owns(kind))
    lost = [f"the {tile_name(kind)}" for kind in lacked if places(me, kind) and not places(after, kind)]
    return f"Leaves no room for {listed(lost, 'or')}" if lost else ""
