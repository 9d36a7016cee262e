"""Holding a tile over the principality.

Every button works by itself, at one request a tap. The script takes them over, and is told for every
pose and place whether the tile fits, so that it needs neither the rules nor the server.
"""

from dataclasses import dataclass
from typing import NamedTuple

from games.florence.board import art
from games.florence.board.desk import Desk, Proposal
from games.florence.board.loose import TRY, LooseTile, Verdict, loose_tiles
from games.florence.board.poses import Position, poses_of, positions_of
from games.florence.orders.drafts import PlanDraft
from games.florence.orders.landscapes import plan_text, plan_words, plannable
from games.florence.rules.components import LANDSCAPES
from games.florence.rules.principality import GRID, PALAZZO, building_obstacles
from games.florence.rules.view import Task
from games.florence.rules.wording import tile_name
from games.kit import Press

_SAYS = {
    Verdict.FITS: "Fits on",
    Verdict.TAKEN: "Not all free:",
    Verdict.TOO_NEAR: "Too near a building:",
}
_PUT_DOWN = "Pick a square"
_NO_FIT = "It does not fit there"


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
        return " ".join([words, *self.position.squares])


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
    next_fit: str
    put_back: Press | None
    too_near: str
    """The path of the free squares where no building may go."""
    landscapes: dict[str, Press]
    plans: dict[str, Press]
    """Out of turn, these take the place of the landscapes to try."""
    for_script: dict[str, object]

    @property
    def proposal(self) -> Proposal | None:
        if self.held is None or self.held.tile.verb == TRY:
            return None
        tile, position, dropped = self.held
        if not (dropped and self.held.fits):
            return Proposal(_NO_FIT if dropped else _PUT_DOWN)
        return Proposal(tile.label, " ".join([tile.start, *position.squares]), tile.caution)


def placing_of(desk: Desk) -> Placing:
    tiles = loose_tiles(desk)
    held = _held(desk, tiles)

    def draft(number: int, square: str) -> str:
        assert held is not None
        moved = Position.aimed(held.tile.kind, number, GRID.cells[square])
        return desk.pick(held.tile.start, *moved.squares).text

    taken, kept_clear = building_obstacles(desk.me)
    too_near = GRID.squares(kept_clear & ~taken)
    under = {square: tile_name(tile.kind) for tile in (PALAZZO, *desk.me.tiles) for square in tile.squares}
    under |= dict.fromkeys(too_near, "free for landscapes only")
    squares = [
        Square(name, f"{name}, {under.get(name, 'free')}", draft(held.position.number, name) if held else "")
        for name in sorted(GRID.cells, key=lambda name: GRID.cells[name][::-1])
    ]
    turned = flipped = next_fit = ""
    if held:
        pose, aim = held.position.pose, GRID.name(held.position.aim)
        turned, flipped = draft(pose.turned, aim), draft(pose.flipped, aim)
        next_fit = desk.pick(held.tile.start, *held.tile.next_fit(held.position).squares).text

    must_place = desk.task is Task.PLACE and not (held and held.tile.is_plan)
    plans = plannable(desk.prospect) if desk.prospect and desk.task is None else []
    return Placing(
        tiles=tiles,
        held=held,
        squares=tuple(squares),
        turned=turned,
        flipped=flipped,
        next_fit=next_fit,
        put_back=None if must_place else desk.pick(),
        too_near=art.squares_path(GRID.cells[square] for square in too_near),
        landscapes={kind: desk.toggle(TRY, kind) for kind in LANDSCAPES if kind in tiles and not must_place},
        plans={kind: Press(plan_text(kind)) for kind in plans},
        for_script=_for_script(desk, tiles, held),
    )


def _held(desk: Desk, tiles: dict[str, LooseTile]) -> Held | None:
    if isinstance(desk.order, PlanDraft):
        tile, squares = tiles.get(desk.order.kind), list(desk.order.squares)
    elif desk.task is Task.PLACE:
        tile, squares = next(iter(tiles.values()), None), desk.words
    else:
        tile, squares = tiles.get(desk.named("build") or desk.named(TRY)), desk.words[1:]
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
        "otherPick": held is None and bool(desk.verb or desk.order),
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
        "move": "" if tile.verb == TRY else tile.start,
        "label": tile.label,
        "caution": tile.caution,
        "plan": plan_words(tile.kind) if tile.is_plan else "",
        "reveals": desk.offered.get(tile.verb, False),
        "keepsApart": bool(tile.obstacles.too_near),
        "first": _place(tile.first_position),
        "poses": poses,
    }


def _place(position: Position) -> dict[str, object]:
    return {"pose": position.number, "aim": position.aim}
