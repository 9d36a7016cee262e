"""The tiles that a player can pick up, and whether one fits where it is held."""

from dataclasses import dataclass
from enum import StrEnum

from games.florence.board import art
from games.florence.board.desk import Desk
from games.florence.board.poses import Position, poses_of, positions_of
from games.florence.orders.drafts import PlanDraft
from games.florence.orders.landscapes import plan_text, plannable
from games.florence.rules.acting import price_of, why_not_build
from games.florence.rules.components import BUILDINGS, LANDSCAPES, Action
from games.florence.rules.principality import Obstacles, obstacles
from games.florence.rules.view import Task
from games.florence.rules.wording import tile_name
from games.kit import Patch

TRY = "try"
_PLAN = plan_text()


class Verdict(StrEnum):
    FITS = "f"
    TAKEN = "t"
    TOO_NEAR = "n"


@dataclass(frozen=True)
class LooseTile:
    """One to build, to place, to keep a place for, or only to see where it would fit."""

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
    def is_plan(self) -> bool:
        return self.verb == _PLAN

    @property
    def title(self) -> str:
        if self.is_plan:
            return f"If I win a {self.kind}"
        return f"{'Trying' if self.verb == TRY else 'Placing'} the {tile_name(self.kind)}"

    @property
    def picture(self) -> str:
        return art.picture(self.kind, poses_of(self.kind)[0].shape)

    @property
    def outline(self) -> str:
        return art.outline(poses_of(self.kind)[0].shape)

    @property
    def first_position(self) -> Position:
        """Where it fits, if it fits anywhere."""
        return self._first_fit(list(positions_of(self.kind).values()))

    def next_fit(self, after: Position) -> Position:
        """Row by row and pose by pose, and then round again."""
        positions = list(positions_of(self.kind).values())
        start = positions.index(after) + 1
        return self._first_fit([*positions[start:], *positions[:start]], otherwise=after)

    def verdict(self, patch: Patch) -> Verdict:
        if patch & self.obstacles.taken:
            return Verdict.TAKEN
        return Verdict.TOO_NEAR if patch & self.obstacles.too_near else Verdict.FITS

    def _first_fit(self, positions: list[Position], otherwise: Position | None = None) -> Position:
        fitting = (each for each in positions if self.verdict(each.patch) is Verdict.FITS)
        return next(fitting, otherwise or positions[0])


def loose_tiles(desk: Desk) -> dict[str, LooseTile]:
    world, me, order = desk.world, desk.me, desk.order
    if isinstance(order, PlanDraft) and desk.prospect and order.kind in plannable(desk.prospect):
        return {order.kind: LooseTile(order.kind, _PLAN, obstacles(me, order.kind), "Set order")}
    if desk.task is Task.PLACE:
        assert world.unplaced is not None
        won = LooseTile(world.unplaced, "place", obstacles(me, world.unplaced), f"Place the {world.unplaced}")
        return {} if desk.verb == "sell" or order else {won.kind: won}

    tiles = {kind: LooseTile(kind, TRY, obstacles(me, kind)) for kind in LANDSCAPES if world.supply[kind]}
    price = price_of(me, Action.BUILD)
    for kind, building in BUILDINGS.items():
        if "build" in desk.offered and not why_not_build(world, desk.seat, kind):
            label = f"Build the {building.name} for {price or 'nothing'}"
            tiles[kind] = LooseTile(kind, "build", obstacles(me, kind), label, desk.caution(price))
        elif world.supply[kind] and not me.owns(kind):
            tiles[kind] = LooseTile(kind, TRY, obstacles(me, kind))
    return tiles
