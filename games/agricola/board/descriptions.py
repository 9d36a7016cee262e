"""A farm in words, for those who cannot see its picture."""

from collections.abc import Mapping, Sequence

from games.agricola.rules.cards import named
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import amount, spoken
from games.agricola.rules.housing import Herd, Pen
from games.agricola.rules.world import Crop
from games.agricola.rules.yard import Yard, survey
from games.kit import listed


def described(yard: Yard, house: str, crops: Mapping[str, Crop], loads: Sequence[tuple[Pen, Herd]]) -> str:
    """It names every square."""
    parts = [f"{house} rooms on {listed(yard.rooms)}"]
    parts += [f"{_field(crops.get(square))} on {square}" for square in yard.fields]
    for pen, load in loads:
        if pen.kind == "pasture":
            grazing = spoken(load.goods) if any(load) else "empty"
            parts.append(f"a pasture for {max(pen.room)} on {listed(pen.squares)}, {grazing}")
    parts += [f"a stable on {square}" for square in yard.stables]
    parts += [
        f"{spoken(load.goods)} {_place(pen)}" for pen, load in loads if pen.kind != "pasture" and any(load)
    ]
    if unused := survey(yard).unused:
        parts.append(f"nothing on {listed(unused)}")
    return "; ".join(parts)


def contents(me: Farmer, square: str) -> str:
    """For its button: "c1, which is unused". The page finds a button by its label, so no pick changes it."""
    yard = me.farm.yard
    if square in yard.fields:
        return f"{square}, which is {_field(me.farm.crops.get(square))}"
    if pasture := next((each for each in yard.pastures if square in each), None):
        stable = " and has a stable" if square in yard.stables else ""
        return f"{square}, which lies in the pasture on {listed(pasture)}{stable}"
    return f"{square}, which {yard.holds(square) or 'is unused'}"


def _field(crop: Crop | None) -> str:
    return f"a field with {amount(crop.count, crop.good)}" if crop else "an empty field"


def _place(pen: Pen) -> str:
    if pen.kind == "card":
        return f"on {named([pen.card])}"
    return "in the house" if pen.kind == "house" else f"in the stable on {pen.squares[0]}"
