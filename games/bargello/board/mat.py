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
    tallied,
    tapestry_face,
)
from games.bargello.rules.components import BOX, COLOURS, Colour
from games.bargello.rules.threads import Heap, heap, present
from games.bargello.rules.view import View
from games.bargello.rules.world import Area, Phase, area_of, open_spaces
from games.kit import Press

_PURPOSES = {
    Area.FACTORY: "Share what falls",
    Area.COMMISSIONS: "Draw 2, keep 1",
    Area.SHOP: f"Take {BOX.threads.shop_take} threads",
    Area.UPGRADES: "Take 1 card",
    Area.WORKSHOP: "Take or construct a tapestry",
}


class Space(NamedTuple):
    name: str
    number: str
    worker: int | None
    state: str
    press: Press | None
    mark: str

    @property
    def label(self) -> str:
        """Only a button needs one. Any other space is read as its name and who stands there."""
        return f"{self.name}, {area_of(self.name).printed_name}" if self.press else ""


class AreaHead(NamedTuple):
    letter: str
    name: str
    purpose: str
    spaces: list[Space]
    press: Press | None
    mark: str


class Pile(NamedTuple):
    colour: Colour
    size: int
    press: Press | None = None
    mark: str = ""

    @property
    def threads(self) -> list[Colour]:
        return [self.colour] * self.size

    @property
    def label(self) -> str:
        return f"{self.size} {self.colour}"


class Upgrade(NamedTuple):
    face: EquipmentFace
    is_leaving: bool
    """It lies in the top row, which is discarded after the round."""
    press: Press | None
    mark: str


class HeldCard(NamedTuple):
    face: TapestryFace
    press: Press | None
    mark: str


class RowCard(NamedTuple):
    face: TapestryFace
    price: int
    lying: list[Colour]
    paying: Colour | None
    fits: bool
    press: Press | None
    mark: str

    @property
    def lying_piles(self) -> list[Pile]:
        return _piles(heap(self.lying))

    @property
    def lying_in_words(self) -> str:
        return tallied(self.lying) + (f", and your payment of {self.paying}" if self.paying else "")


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
    hand: list[HeldCard]


def mat_of(view: View, controls: Controls) -> Mat:
    presses, marks = controls.presses, controls.marks
    hand = [] if view.seat is None else view.players[view.seat].hand
    made = [] if view.seat is None else view.players[view.seat].tapestries
    return Mat(
        areas={area.value: _head(view, area, controls) for area in Area},
        waiting=_piles(view.waiting),
        outlet=_piles(view.outlet),
        shelves=[
            Pile(
                colour,
                view.shop[colour] - controls.shopped.count(colour),
                presses.get(colour),
                marks.get(colour, ""),
            )
            for colour in COLOURS
        ],
        discards=[commission_face(card, made) for card in view.commission_pile],
        upgrades=[
            _upgrade(card, place, controls) if card else None for place, card in enumerate(view.upgrades)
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
                mark=marks.get(slot.card, ""),
            )
            for price, slot in enumerate(view.row)
        ],
        hand=[HeldCard(tapestry_face(card), presses.get(card), marks.get(card, "")) for card in hand],
    )


def _upgrade(card: str, place: int, controls: Controls) -> Upgrade:
    is_leaving = place < BOX.display.equipment_columns
    return Upgrade(equipment_face(card), is_leaving, controls.presses.get(card), controls.marks.get(card, ""))


def _piles(counts: Heap) -> list[Pile]:
    return [Pile(colour, counts[colour]) for colour in present(counts)]


def _head(view: View, area: Area, controls: Controls) -> AreaHead:
    presses, marks = controls.presses, controls.marks
    spaces = []
    for name in open_spaces(len(view.players)):
        if area_of(name) is area:
            press = presses.get(name)
            worker = view.seat if press and press.picked else view.workers.get(name)
            spaces.append(Space(name, name[1:], worker, _state(view, name), press, marks.get(name, "")))
    return AreaHead(
        area.value, area.printed_name, _PURPOSES[area], spaces, presses.get(area), marks.get(area, "")
    )


def _state(view: View, space: str) -> str:
    if view.phase is not Phase.EXECUTION or space not in view.workers or view.acting is None:
        return ""
    if space == view.acting:
        return "now"
    drafting = area_of(space) is area_of(view.acting) is Area.FACTORY
    return "done" if space < view.acting and not drafting else ""
