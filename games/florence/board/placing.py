"""Holding a tile over the principality.

Every button works by itself, at one request a tap. The script takes them over, and is told for every
pose and place whether the tile fits, so that it needs neither the rules nor the server.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.florence.board import art
from games.florence.board.desk import Desk, Proposal
from games.florence.board.poses import Position, poses_of, positions_of
from games.florence.rules.acting import price_of, why_not_build
from games.florence.rules.components import BUILDINGS, LANDSCAPES, Action
from games.florence.rules.principality import GRID, PALAZZO, Obstacles, building_obstacles, obstacles
from games.florence.rules.view import Task
from games.florence.rules.wording import tile_name
from games.kit import Patch, Press

_TRY = "try"


class Verdict(StrEnum):
    FITS = "f"
    TAKEN = "t"
    TOO_NEAR = "n"


_SAYS = {
    Verdict.FITS: "Fits on",
    Verdict.TAKEN: "Covers a square that is taken",
    Verdict.TOO_NEAR: "Shares an edge with a building or palazzo",
}
_PUT_DOWN = "Pick a square"
_NO_FIT = "It does not fit there"


@dataclass(frozen=True)
class LooseTile:
    """A tile that the player can pick up: to build, to place, or only to see where it would fit."""

    kind: str
    verb: str
    obstacles: Obstacles
    label: str = ""
    caution: str = ""

    @property
    def start(self) -> str:
        """How its move, or its draft, begins."""
        return "place" if self.verb == "place" else f"{self.verb} {self.kind}"

    @property
    def title(self) -> str:
        return f"{'Trying' if self.verb == _TRY else 'Placing'} the {tile_name(self.kind)}"

    @property
    def picture(self) -> str:
        return art.picture(self.kind, poses_of(self.kind)[0].shape)

    @property
    def outline(self) -> str:
        return art.outline(poses_of(self.kind)[0].shape)

    @property
    def first_position(self) -> Position:
        """Where it fits, if it fits anywhere."""
        positions = positions_of(self.kind).values()
        fitting = (each for each in positions if self.verdict(each.patch) is Verdict.FITS)
        return next(fitting, next(iter(positions)))

    def verdict(self, patch: Patch) -> Verdict:
        if patch & self.obstacles.taken:
            return Verdict.TAKEN
        return Verdict.TOO_NEAR if patch & self.obstacles.too_near else Verdict.FITS


class Held(NamedTuple):
    tile: LooseTile
    position: Position
    dropped: bool

    @property
    def fits(self) -> bool:
        return self.tile.verdict(self.position.patch) is Verdict.FITS

    @property
    def says(self) -> str:
        words = _SAYS[self.tile.verdict(self.position.patch)]
        return " ".join([words, *self.position.squares]) if self.fits else words


class Square(NamedTuple):
    name: str
    label: str
    draft: str


@dataclass(frozen=True)
class Placing:
    tiles: dict[str, LooseTile]
    held: Held | None
    squares: tuple[Square, ...]
    turned: str
    flipped: str
    put_back: Press | None
    too_near: str
    """The path of the free squares where no building may go."""
    landscapes: dict[str, Press]
    for_script: dict[str, object]

    @property
    def proposal(self) -> Proposal | None:
        if self.held is None or self.held.tile.verb == _TRY:
            return None
        tile, position, dropped = self.held
        if not (dropped and self.held.fits):
            return Proposal(_NO_FIT if dropped else _PUT_DOWN)
        return Proposal(tile.label, " ".join([tile.start, *position.squares]), tile.caution)


def placing_of(desk: Desk) -> Placing:
    tiles = _loose_tiles(desk)
    held = _held(desk, tiles)

    def draft(number: int, square: str) -> str:
        assert held is not None
        moved = Position.aimed(held.tile.kind, number, GRID.cells[square])
        return desk.pick(held.tile.start, *moved.squares).text

    under = {square: tile_name(tile.kind) for tile in (PALAZZO, *desk.me.tiles) for square in tile.squares}
    squares = [
        Square(name, f"{name}, {under.get(name, 'free')}", draft(held.position.number, name) if held else "")
        for name in sorted(GRID.cells, key=lambda name: GRID.cells[name][::-1])
    ]
    turned = flipped = ""
    if held:
        pose, aim = held.position.pose, GRID.name(held.position.aim)
        turned, flipped = draft(pose.turned, aim), draft(pose.flipped, aim)

    taken, too_near = building_obstacles(desk.me)
    must_place = desk.task is Task.PLACE
    return Placing(
        tiles=tiles,
        held=held,
        squares=tuple(squares),
        turned=turned,
        flipped=flipped,
        put_back=None if must_place else desk.pick(),
        too_near=art.squares_path(GRID.cells[square] for square in GRID.squares(too_near & ~taken)),
        landscapes={kind: desk.toggle(_TRY, kind) for kind in LANDSCAPES if kind in tiles and not must_place},
        for_script=_for_script(desk, tiles, held),
    )


def _loose_tiles(desk: Desk) -> dict[str, LooseTile]:
    world, me = desk.world, desk.me
    if desk.task is Task.PLACE:
        assert world.unplaced is not None
        won = LooseTile(world.unplaced, "place", obstacles(me, world.unplaced), f"Place the {world.unplaced}")
        return {} if desk.verb == "sell" else {won.kind: won}

    tiles = {kind: LooseTile(kind, _TRY, obstacles(me, kind)) for kind in LANDSCAPES if world.supply[kind]}
    price = price_of(me, Action.BUILD)
    for kind, building in BUILDINGS.items():
        if "build" in desk.offered and not why_not_build(world, desk.seat, kind):
            label = f"Build the {building.name} for {price or 'nothing'}"
            tiles[kind] = LooseTile(kind, "build", obstacles(me, kind), label, desk.caution(price))
        elif world.supply[kind] and not me.owns(kind):
            tiles[kind] = LooseTile(kind, _TRY, obstacles(me, kind))
    return tiles


def _held(desk: Desk, tiles: dict[str, LooseTile]) -> Held | None:
    if desk.task is Task.PLACE:
        tile, squares = next(iter(tiles.values()), None), desk.words
    else:
        tile, squares = tiles.get(desk.named("build") or desk.named(_TRY)), desk.words[1:]
    if tile is None:
        return None
    position = positions_of(tile.kind).get(tuple(sorted(squares)))
    return Held(tile, position or tile.first_position, dropped=position is not None)


def _for_script(desk: Desk, tiles: dict[str, LooseTile], held: Held | None) -> dict[str, object]:
    return {
        "width": GRID.width,
        "height": GRID.height,
        "square": art.SQUARE,
        "says": _SAYS,
        "putDown": _PUT_DOWN,
        "noFit": _NO_FIT,
        "otherPick": held is None and bool(desk.verb),
        "held": held and {"kind": held.tile.kind, "dropped": held.dropped, **_place(held.position)},
        "tiles": {kind: _tile_for_script(desk, tile) for kind, tile in tiles.items()},
    }


def _tile_for_script(desk: Desk, tile: LooseTile) -> dict[str, object]:
    poses = [
        {
            "cells": pose.shape.cells,
            "handle": pose.handle,
            "turned": pose.turned,
            "flipped": pose.flipped,
            "transform": pose.transform,
            "verdicts": "".join(map(tile.verdict, pose.spots.values())),
        }
        for pose in poses_of(tile.kind)
    ]
    return {
        "title": tile.title,
        "move": "" if tile.verb == _TRY else tile.start,
        "label": tile.label,
        "caution": tile.caution,
        "reveals": desk.offered.get(tile.verb, False),
        "keepsApart": bool(tile.obstacles.too_near),
        "first": _place(tile.first_position),
        "poses": poses,
    }


def _place(position: Position) -> dict[str, object]:
    return {"pose": position.number, "aim": position.aim}
