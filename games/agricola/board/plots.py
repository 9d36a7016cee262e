"""Pointing at squares to build, plow and sow."""

from collections.abc import Mapping
from contextlib import suppress

from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Note, Pick, Sketch, verdict
from games.agricola.rules.actions.action import Job, read_squares
from games.agricola.rules.actions.building import Building, Rooms
from games.agricola.rules.actions.plowing import Plow
from games.agricola.rules.actions.sowing import Sow, read_sowing, sowing_move
from games.agricola.rules.cards import CARDS, named
from games.agricola.rules.goods import Good, Goods, beyond, spoken
from games.agricola.rules.paying import with_price
from games.agricola.rules.prices import Price, affordable
from games.agricola.rules.yard import GRID, Area, area, survey
from games.kit import IllegalMove, Press, counted, listed

_PRICES_NAMED = 3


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
    trial, payments = _paying(
        desk, " ".join([action.verb, *picked]), action.prices(job, len(picked)) if picked else []
    )
    price = "; or ".join(way.spoken for way in action.prices(job, 1)[:_PRICES_NAMED])
    return Errand(
        label=f"Build {counted(len(picked), action.piece)}" if picked else "Tap a square",
        trial=trial,
        hint=f"A {action.piece} costs {price}. You can build {f'up to {most}' if most > 1 else 'one'}.",
        squares=_toggles(action.verb, sites, picked, several=most > 1),
        sketch=Sketch(rooms=picked) if is_room else Sketch(stables=picked),
        picks=payments,
        notes=verdict(trial, f"{counted(len(picked), action.piece)} for {spoken(spent(desk, trial))}."),
    )


def plowing(desk: Desk, job: Job) -> Errand:
    yard, most = desk.me.farm.yard, Plow().most(job)
    sites, ground = survey(yard).for_field, survey(yard).unused
    picked = _picked(desk, "plow", ground if most > 1 else sites)[:most]
    ways = Plow().prices(job, len(picked)) if picked else []
    trial, payments = _paying(desk, " ".join(["plow", *picked]), ways)
    hint = (
        "A new field must touch another." if yard.fields else "Your first field can go on any unused square."
    )
    squares = {square: desk.toggle(f"plow {square}", "plow", whole=desk.is_last_part) for square in sites}
    if most > 1:
        hint += f" Your cards let you plow up to {most}."
        beside = GRID.squares(GRID.border(GRID.patch(yard.fields + picked)) & GRID.patch(ground))
        squares = _toggles("plow", (beside or sites) if len(picked) < most else (), picked, several=True)
    cost = next((way for way in ways if trial.move.endswith(way.written)), ways[0]) if ways else Price({})
    return Errand(
        label=f"Plow {listed(picked)}" + ("" if cost == Price({}) else f" for {cost.spoken}")
        if picked
        else "Tap a square",
        trial=trial,
        hint=hint,
        squares=squares,
        sketch=Sketch(fields=picked),
        picks=payments,
        notes=verdict(trial, "") if trial.refusal else (),
    )


def sowing(desk: Desk, job: Job) -> Errand:
    me, plan, stock = desk.me, dict[str, Good](), Sow().seed(job)
    if desk.verb == "sow":
        with suppress(IllegalMove):
            plan = read_sowing(desk.reading(), me)
    trial = desk.trial(sowing_move(plan)) if plan else Trial()
    seed = spent(desk, trial)
    grown: Goods = {crop: me.sown(crop) * count for crop, count in seed.items()}
    outcome = Note("good", _placed(plan), f"{spoken(seed)} will grow into {spoken(grown)}.")
    presses = {field: _next_crop(stock, plan, field, crops) for field, crops in me.empty_fields.items()}
    return Errand(
        label=f"Sow {counted(len(plan), 'field')}" if plan else "Tap a field",
        trial=trial,
        hint="Tap a field for grain, and again for a vegetable."
        if all(stock.values())
        else "Tap each field to sow.",
        squares={field: press for field, press in presses.items() if field not in CARDS},
        picks=tuple(
            Pick(CARDS[field].name, press, icons=me.empty_fields[field])
            for field, press in presses.items()
            if field in CARDS and any(stock[crop] for crop in me.empty_fields[field])
        ),
        sketch=Sketch(sown=plan),
        notes=(outcome,) if trial.move else verdict(trial, ""),
    )


def _placed(plan: Mapping[str, Good]) -> str:
    fields: dict[Good, list[str]] = {}
    for field, crop in plan.items():
        fields.setdefault(crop, []).append(named([field]) if field in CARDS else field)
    return " ".join(f"{crop.capitalize()} on {listed(names)}." for crop, names in fields.items())


def _paying(desk: Desk, move: str, ways: list[Price]) -> tuple[Trial, tuple[Pick, ...]]:
    """The move with the picked payment, or else the first, and a button for each if there are several."""
    moves = {with_price(move, way, ways): way for way in affordable(desk.me, ways)}
    if not ways or desk.drafted.move in moves:
        trial = desk.drafted if ways else Trial()
    else:
        trial = desk.trial(next(iter(moves), move))
    picks = (Pick(f"Pay {way.spoken}", Press(text, picked=text == trial.move)) for text, way in moves.items())
    return trial, tuple(picks) if len(moves) > 1 and trial.move else ()


def _next_crop(stock: Goods, plan: Mapping[str, Good], field: str, crops: tuple[Good, ...]) -> Press:
    """Grain, then a vegetable, then nothing. With no seed to spare, it moves over from another field."""
    others = {each: crop for each, crop in plan.items() if each != field}
    later = crops[crops.index(plan[field]) + 1 :] if field in plan else crops
    crop = next((crop for crop in later if list(others.values()).count(crop) < stock[crop]), None)
    if crop is None and field not in plan and (sown := [each for each in others if others[each] in crops]):
        crop = others.pop(max(sown))
    wanted = others | {field: crop} if crop else others
    return Press(sowing_move(wanted), picked=field in plan)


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
