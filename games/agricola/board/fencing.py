"""Drawing several pastures, with the fences counted and the layout judged after each square."""

from itertools import chain

from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Pick, Sketch, verdict
from games.agricola.board.plots import spent
from games.agricola.rules.actions import Job
from games.agricola.rules.actions.fencing import fencing_move
from games.agricola.rules.components import BOX
from games.agricola.rules.fences import fences_round
from games.agricola.rules.housing import capacity
from games.agricola.rules.yard import GRID, Area, Yard, area, is_joined
from games.kit import Press, counted, words_of


def fencing(desk: Desk, job: Job) -> Errand:
    farm = desk.me.farm
    ground = [square for square in GRID.cells if square not in farm.yard.rooms + farm.yard.fields]
    *done, active = _drawn(desk, ground)
    pastures = [*done, active] if active else done
    trial = desk.trial(fencing_move(pastures)) if pastures else Trial()

    old = fences_round(farm.yard.pastures)
    built, new = old.bit_count(), (fences_round(tuple(pastures)) & ~old).bit_count()
    stock = ["built"] * built + ["new"] * new
    limit = BOX.limits.fences
    hint = "Tap the squares of one pasture, then add another if you like."
    if farm.yard.pastures:
        hint += " To split a pasture, tap one part of it."
    free = sum(power.free_fences() for power in desk.me.powers)
    may_add = bool(free) or not job.part.max
    if job.part.max:
        more = f" Your {counted(free, 'free fence')} can make another beside it." if free else ""
        hint = f"Tap the square for the new pasture.{more}"
    wood = f"{spent(desk, trial).get('wood', 0)} of your {farm.stock['wood']} wood"
    return Errand(
        label=f"Build {counted(new, 'fence')}" if new else "Tap a square",
        trial=trial,
        hint=hint,
        squares={
            square: _toggle(done, active if may_add or square in active else (), square) for square in ground
        },
        sketch=Sketch(pastures=(*done, active)),
        notes=verdict(trial, f"{counted(new, 'fence')} for {'nothing' if job.part.max else wood}."),
        pastures=(
            *(_chip(farm.yard, pastures, each, each == active) for each in sorted(pastures)),
            *([] if active else [Pick("New pasture", Press(_draft(done, ()), picked=True))]),
        ),
        another_pasture=Press(_draft(pastures, ())) if active and may_add else None,
        fences=(*stock[:limit], *["spare"] * (limit - len(stock)), *["over"] * (len(stock) - limit)),
    )


def _drawn(desk: Desk, ground: list[str]) -> list[Area]:
    """The last pasture is the one being drawn, and may be empty."""
    if desk.verb != "fence":
        return [()]

    def pastures_in(text: str) -> list[Area]:
        return [area(word for word in words_of(piece) if word in ground) for piece in text.split("+")]

    groups = pastures_in(desk.draft)
    if desk.draft.strip() != _draft(groups[:-1], groups[-1]):
        # It was typed, so only the rules can say how it is meant.
        groups = pastures_in(desk.drafted.move)
    squares = list(chain(*groups))
    return [*filter(None, groups[:-1]), groups[-1]] if len(squares) == len(set(squares)) else [()]


def _draft(done: list[Area], active: Area) -> str:
    return fencing_move([*done, active]).strip()


def _toggle(done: list[Area], active: Area, square: str) -> Press:
    """A square of another new pasture moves over to this one."""
    others = [rest for pasture in done if (rest := area(set(pasture) - {square}))]
    picked = square in active or others != done
    return Press(_draft(others, area(set(active) ^ {square})), picked=picked)


def _chip(yard: Yard, pastures: list[Area], pasture: Area, is_active: bool) -> Pick:
    is_block = len(pasture) > 1 and pasture == GRID.rectangle(GRID.cells[pasture[0]], GRID.cells[pasture[-1]])
    return Pick(
        f"{pasture[0]}\N{EN DASH}{pasture[-1]}" if is_block else " ".join(pasture),
        Press(_draft([each for each in pastures if each != pasture], pasture), picked=is_active),
        f"holds {capacity(pasture, yard.stables)}" if is_joined(GRID.patch(pasture)) else "",
    )
