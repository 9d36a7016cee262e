"""The five areas in the middle of the table."""

from dataclasses import dataclass
from typing import NamedTuple

from games.bargello.board.controls import Controls
from games.bargello.board.faces import (
    CommissionFace,
    EquipmentFace,
    TapestryFace,
    commission_face,
    equipment_face,
    tapestry_face,
)
from games.bargello.rules.components import COLOURS, Colour
from games.bargello.rules.threads import Heap, heap, present
from games.bargello.rules.view import View
from games.bargello.rules.world import Area, Phase, area_of, open_spaces
from games.kit import Press


class Space(NamedTuple):
    name: str
    number: str
    worker: int | None
    state: str
    press: Press | None

    @property
    def label(self) -> str:
        """A worker's pawn speaks for the space that it stands on."""
        if self.worker is not None and not self.press:
            return ""
        return f"{self.name}, {area_of(self.name).printed_name}"


class AreaHead(NamedTuple):
    letter: str
    name: str
    spaces: list[Space]


class Pile(NamedTuple):
    colour: Colour
    size: int
    press: Press | None = None

    @property
    def threads(self) -> list[Colour]:
        return [self.colour] * self.size


class Upgrade(NamedTuple):
    face: EquipmentFace
    press: Press | None


class RowCard(NamedTuple):
    face: TapestryFace
    price: int
    lying: list[Colour]
    paying: Colour | None
    fits: bool
    press: Press | None

    @property
    def lying_piles(self) -> list[Pile]:
        return _piles(heap(self.lying))


@dataclass(frozen=True)
class Mat:
    areas: dict[str, AreaHead]
    waiting: list[Pile]
    outlet: list[Pile]
    shelves: list[Pile]
    discards: list[CommissionFace]
    upgrades: list[Upgrade | None]
    spent_equipment: list[EquipmentFace]
    row: list[RowCard]


def mat_of(view: View, controls: Controls) -> Mat:
    presses = controls.presses
    made = [] if view.seat is None else view.players[view.seat].tapestries
    return Mat(
        areas={area.value: _head(view, area, presses) for area in Area},
        waiting=_piles(view.waiting),
        outlet=_piles(view.outlet),
        shelves=[
            Pile(colour, view.shop[colour] - controls.shopped.count(colour), presses.get(colour))
            for colour in COLOURS
        ],
        discards=[commission_face(card, made) for card in view.commission_pile],
        upgrades=[
            Upgrade(equipment_face(card), presses.get(card)) if card else None for card in view.upgrades
        ],
        spent_equipment=[equipment_face(card) for card in view.equipment_discards],
        row=[
            RowCard(
                face=tapestry_face(slot.card),
                price=price,
                lying=slot.threads,
                paying=controls.paying[price] if price < len(controls.paying) else None,
                fits=slot.card in controls.fitting,
                press=presses.get(slot.card),
            )
            for price, slot in enumerate(view.row)
        ],
    )


def _piles(counts: Heap) -> list[Pile]:
    return [Pile(colour, counts[colour]) for colour in present(counts)]


def _head(view: View, area: Area, presses: dict[str, Press]) -> AreaHead:
    spaces = []
    for name in open_spaces(len(view.players)):
        if area_of(name) is area:
            press = presses.get(name)
            worker = view.seat if press and press.picked else view.workers.get(name)
            spaces.append(Space(name, name[1:], worker, _state(view, name), press))
    return AreaHead(area.value, area.printed_name, spaces)


def _state(view: View, space: str) -> str:
    if view.phase is not Phase.EXECUTION or space not in view.workers or view.acting is None:
        return ""
    if space == view.acting:
        return "now"
    drafting = area_of(space) is area_of(view.acting) is Area.FACTORY
    return "done" if space < view.acting and not drafting else ""
