"""Pointing at squares to build, plow and sow."""

from collections.abc import Mapping
from contextlib import suppress

from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Note, Sketch, verdict
from games.agricola.rules.actions.action import Job, read_squares
from games.agricola.rules.actions.building import Building, Rooms
from games.agricola.rules.actions.sowing import read_sowing, sowing_move
from games.agricola.rules.goods import CROPS, Good, Goods, beyond, spoken
from games.agricola.rules.yard import GRID, Area, area, survey
from games.kit import IllegalMove, Press
from games.kit.notation import counted


def spent(desk: Desk, trial: Trial) -> Goods:
    return beyond(desk.me.farm.stock, trial.after.farm.stock) if trial.after else {}


def building(desk: Desk, job: Job, action: Building) -> Errand:
    yard, most = desk.me.farm.yard, action.most(job)
    is_room = isinstance(action, Rooms)
    ground = survey(yard).unused if is_room else survey(yard).for_stable
    picked = _picked(desk, action.verb, ground)
    sites = action.sites(yard)
    if is_room and most > 1:
        sites = area(set(sites) | set(GRID.squares(GRID.border(GRID.patch(picked)))) & set(ground))
    trial = desk.drafted if picked else Trial()
    price = action.prices(job, 1)[0].spoken
    return Errand(
        label=f"Build {counted(len(picked), action.piece)}" if picked else "Point at a square",
        trial=trial,
        hint=f"A {action.piece} costs {price}. You can build {f'up to {most}' if most > 1 else 'one'}.",
        squares=_toggles(action.verb, sites, picked, several=most > 1),
        sketch=Sketch(rooms=picked) if is_room else Sketch(stables=picked),
        notes=verdict(trial, f"{counted(len(picked), action.piece)} for {spoken(spent(desk, trial))}."),
    )


def plowing(desk: Desk) -> Errand:
    yard = desk.me.farm.yard
    sites = survey(yard).for_field
    picked = _picked(desk, "plow", sites)[:1]
    return Errand(
        label=f"Plow {picked[0]}" if picked else "Point at a square",
        trial=desk.trial(f"plow {picked[0]}") if picked else Trial(),
        hint="A new field must touch another."
        if yard.fields
        else "Your first field can go on any unused square.",
        squares={square: desk.toggle(f"plow {square}", "plow", whole=desk.is_last_part) for square in sites},
        sketch=Sketch(fields=picked),
    )


def sowing(desk: Desk) -> Errand:
    me, plan = desk.me, dict[str, Good]()
    if desk.verb == "sow":
        with suppress(IllegalMove):
            plan = read_sowing(desk.reading(), me)
    trial = desk.trial(sowing_move(plan)) if plan else Trial()
    held = [crop for crop in CROPS if me.farm.stock[crop]]
    seed = spent(desk, trial)
    grown: Goods = {crop: me.sown(crop) * count for crop, count in seed.items()}
    outcome = Note("good", "", f"{spoken(seed)} will grow into {spoken(grown)}.")
    return Errand(
        label=f"Sow {counted(len(plan), 'field')}" if plan else "Point at a field",
        trial=trial,
        hint="Point at a field for grain, and again for a vegetable."
        if held[1:]
        else "Point at each field to sow.",
        squares={square: _next_crop(me.farm.stock, plan, square) for square in me.empty_fields},
        sketch=Sketch(sown=plan),
        notes=(outcome,) if trial.move else verdict(trial, ""),
    )


def _next_crop(stock: Goods, plan: Mapping[str, Good], square: str) -> Press:
    """Grain, then a vegetable, then nothing. With no seed to spare, it moves over from another field."""
    others = {field: crop for field, crop in plan.items() if field != square}
    later = CROPS[CROPS.index(plan[square]) + 1 :] if square in plan else CROPS
    crop = next((crop for crop in later if list(others.values()).count(crop) < stock[crop]), None)
    if crop is None and square not in plan and others:
        crop = others.pop(max(others))
    wanted = others | {square: crop} if crop else others
    return Press(sowing_move(wanted), picked=square in plan)


def _picked(desk: Desk, verb: str, ground: Area) -> Area:
    with suppress(IllegalMove):
        if desk.verb == verb and set(squares := read_squares(desk.reading())) <= set(ground):
            return squares
    return ()


def _toggles(verb: str, sites: Area, picked: Area, several: bool) -> dict[str, Press]:
    def after(square: str) -> Area:
        if square in picked:
            return area(set(picked) - {square})
        return area([*picked, square]) if several else (square,)

    return {
        square: Press(" ".join([verb, *after(square)]), picked=square in picked)
        for square in area(sites + picked)
    }
