"""What actions can buy: buildings, freedoms and cards."""

from dataclasses import dataclass
from typing import NamedTuple

from games.florence.board import art
from games.florence.board.desk import Desk, Proposal
from games.florence.board.placing import Placing
from games.florence.board.wanting import Wanted, wanted
from games.florence.rules.acting import DECKS, price_of, why_not_introduce
from games.florence.rules.components import ACTIONS, BOX, BUILDINGS, FREEDOMS, Action
from games.florence.rules.principality import ORIENTATIONS, places
from games.florence.rules.view import Task
from games.kit import Press, counted

_SQUARE = 10
_FRAME = (40, 30)
_DRAW = f"Look at {BOX.game.cards_drawn} and keep one"
_EFFECTS: dict[str, str] = {
    Action.FREEDOM: f"A freedom adds {BOX.work_value.freedom} to each work that wants it.",
    Action.PROFESSION: f"{_DRAW}, for one more work. It also adds {BOX.work_value.per_card} to every work.",
    Action.BONUS: f"{_DRAW}. It adds to one work, and is then used up.",
}


class Outline(NamedTuple):
    """A tile's shape as a small diagram."""

    view_box: str
    path: str


class Ware(NamedTuple):
    id: str
    name: str
    stock: str
    is_out: bool
    press: Press | None
    wanted: Wanted | None = None
    label: str = ""
    """For a building, whose size and use the diagram does not put into words."""
    icon: str = ""
    outline: Outline | None = None

    @property
    def is_freedom(self) -> bool:
        return self.id in FREEDOMS


@dataclass(frozen=True)
class Market:
    building_price: str
    buildings: list[Ware]
    others: list[Ware]
    effect: str
    """What the freedom or card that is picked would do."""
    reasons: list[str]
    """Why an action is not open, in the player's own turn."""
    proposal: Proposal | None


def market_of(desk: Desk, placing: Placing | None) -> Market:
    closed = [desk.barred.get(action, "") for action in Action] if desk.task is Task.ACT else []
    return Market(
        building_price=building_price(desk),
        buildings=[_building(desk, kind, placing) for kind in BUILDINGS],
        others=[*(_freedom(desk, kind) for kind in FREEDOMS), *(_deck(desk, action) for action in DECKS)],
        effect=_EFFECTS.get(desk.verb, ""),
        reasons=list(filter(None, closed)),
        proposal=_proposal(desk),
    )


def outline_of(kind: str) -> Outline:
    shape, (width, height) = ORIENTATIONS[kind][0], _FRAME
    left, top = (shape.width * _SQUARE - width) // 2, (shape.height * _SQUARE - height) // 2
    return Outline(f"{left} {top} {width} {height}", art.squares_path(shape.cells, _SQUARE))


def building_price(desk: Desk) -> str:
    if desk.view.seat is None:
        return f"Without a builder, a building costs {ACTIONS[Action.BUILD].cost}"
    builders, price = desk.me.builders, price_of(desk.me, Action.BUILD)
    crew = f"With {counted(builders, 'builder')}" if builders else "Without a builder"
    caution = desk.caution(price) if "build" in desk.offered else ""
    return f"{crew}, a building costs {price or 'nothing'}{f', which {caution}' if caution else ''}"


def _building(desk: Desk, kind: str, placing: Placing | None) -> Ware:
    left, is_seated = desk.world.supply[kind], desk.view.seat is not None
    is_owned = is_seated and desk.me.owns(kind)
    no_room = is_seated and left > 0 and not is_owned and not places(desk.me, kind)
    tile = placing.tiles.get(kind) if placing else None
    building, wanted_by = BUILDINGS[kind], wanted(desk, kind) if left and not no_room else None
    stock = "yours" if is_owned else "no room" if no_room else f"{left or 'none'} left"
    label = f"{building.name}: {stock}. A {building.size} building of {building.squares} squares."
    return Ware(
        id=kind,
        name=building.name,
        stock=stock,
        wanted=wanted_by,
        label=f"{label} {wanted_by.words}" if wanted_by else label,
        is_out=is_owned or no_room or not left,
        press=desk.toggle(tile.verb, kind) if tile else None,
        outline=outline_of(kind),
    )


def _freedom(desk: Desk, kind: str) -> Ware:
    left, is_owned = desk.world.supply[kind], desk.view.seat is not None and kind in desk.me.freedoms
    is_open = "freedom" in desk.offered and not why_not_introduce(desk.world, desk.seat, kind)
    return Ware(
        id=kind,
        name=FREEDOMS[kind].name,
        stock="yours" if is_owned else _priced(Action.FREEDOM, left),
        is_out=is_owned or not left,
        press=desk.toggle("freedom", kind) if is_open else None,
        wanted=wanted(desk, kind) if left else None,
        icon=kind,
    )


def _deck(desk: Desk, action: Action) -> Ware:
    left, is_bonus = desk.view.decks[DECKS[action]], action is Action.BONUS
    return Ware(
        id=action,
        name="Bonus card" if is_bonus else "Profession",
        stock=_priced(action, left),
        is_out=not left,
        press=desk.toggle(action) if action in desk.offered else None,
        icon="bonus" if is_bonus else "profession",
    )


def _priced(action: Action, left: int) -> str:
    return f"{ACTIONS[action].cost} · {left} left" if left else "none left"


def _proposal(desk: Desk) -> Proposal | None:
    freedom = desk.named("freedom")
    if freedom in FREEDOMS and not why_not_introduce(desk.world, desk.seat, freedom):
        action, move, label = Action.FREEDOM, f"freedom {freedom}", f"Introduce {FREEDOMS[freedom].name}"
    elif desk.verb in DECKS:
        action, move = Action(desk.verb), desk.verb
        label = "Bonus card" if action is Action.BONUS else "Profession"
    else:
        return None
    price = price_of(desk.me, action)
    return Proposal(f"{label} for {price}", move, desk.caution(price))
