"""Turns a view, and what the player has picked so far, into what the templates draw."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from games.bargello.board import choosing, gathering, ordering, workbench
from games.bargello.board.alerts import alerts_of
from games.bargello.board.controls import Controls
from games.bargello.board.hints import hint_for
from games.bargello.board.mat import Mat, mat_of
from games.bargello.board.ordering import Caption, Palette
from games.bargello.board.studios import Studio, studio_of
from games.bargello.orders.reading import read_draft
from games.bargello.rules.components import Colour
from games.bargello.rules.view import Task, View
from games.kit import Aside, Board, IllegalMove, Move, Scene

_CONTROLS: dict[Task, Callable[[View, int, Move | None], Controls]] = {
    Task.ARRANGE: choosing.arrange,
    Task.PLACE: choosing.place,
    Task.DROP: gathering.drop,
    Task.PICK: gathering.pick,
    Task.DRAW: choosing.draw,
    Task.KEEP: choosing.keep,
    Task.SHOP: gathering.shop,
    Task.UPGRADE: choosing.upgrade,
    Task.WORKSHOP: workbench.workshop,
}


@dataclass(frozen=True)
class Drawing:
    view: View
    task: Task | None
    controls: Controls
    mat: Mat
    studios: list[Studio]
    mine: Studio | None
    alerts: list[str]
    ordering: str
    """The verb of the standing order that is being drafted, which puts the seat's task aside."""
    caption: Caption | None
    picking: list[Colour]
    """The colours of the seat's order for the factory."""

    @property
    def bench_leads(self) -> bool:
        """The choice is made on the bench, so that comes before the mat."""
        if self.ordering:
            return isinstance(self.controls.bench, Palette) and bool(self.controls.bench.colours)
        return self.task not in (None, Task.PLACE, Task.WORKSHOP)

    @property
    def needs_row(self) -> bool:
        """The choice depends on the tapestries, so a phone shows them early."""
        return self.task in (Task.ARRANGE, Task.DROP, Task.PICK, Task.SHOP, Task.UPGRADE, Task.WORKSHOP)

    @property
    def needs_studio(self) -> bool:
        return self.task in (Task.DRAW, Task.KEEP)


def draw_board(scene: Scene[View]) -> Board:
    view, seat = scene.view, scene.seat
    task, controls, asides = None, Controls(), []
    order = read_draft(scene.draft, view) if scene.draft and seat is not None and not view.ending else None
    if order:
        controls = ordering.controls_for(order, view)
        asides.append(Aside("Go back", ""))
    elif seat is not None and scene.decision and (task := view.players[seat].task):
        verbs = [offer.verb for offer in scene.decision.offers]
        controls = _controls(task, view, seat, scene.draft, verbs)
        if controls.move == "decline":
            asides.append(Aside("Go back", ""))
        elif "decline" in verbs:
            asides.append(Aside("Decline", "decline"))

    studios = [studio_of(view, each) for each in range(len(view.players))]
    mine = None if seat is None else studios[seat]
    controls.marks = ordering.marks_of(scene.orders, order)
    drawing = Drawing(
        view=view,
        task=task,
        controls=controls,
        mat=mat_of(view, controls),
        studios=studios,
        mine=mine,
        alerts=alerts_of(view),
        ordering=order.verb if order else "",
        caption=ordering.caption_of(order, view) if order else None,
        picking=ordering.colours_picked(scene.orders, order),
    )
    hint = hint_for(task, controls) if task else None
    return Board(drawing, controls.move, controls.label, tuple(asides), hint=hint)


def _controls(task: Task, view: View, seat: int, draft: str, verbs: list[str]) -> Controls:
    """A draft that makes no sense is as good as none."""
    with suppress(IllegalMove):
        move = Move(draft)
        if move.verb == "decline" and "decline" in verbs:
            controls = _CONTROLS[task](view, seat, None)
            controls.move, controls.label = "decline", "Decline and get nothing"
            return controls
        if move.verb in verbs or task is Task.WORKSHOP:
            return _CONTROLS[task](view, seat, move)
    return _CONTROLS[task](view, seat, None)
