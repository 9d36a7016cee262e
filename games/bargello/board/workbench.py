"""Controls for a Workshop action. Every button holds the whole plan as it would be after pressing it."""

from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from games.bargello.board.controls import Controls, Note, Thread
from games.bargello.board.faces import TapestryFace, tapestry_face
from games.bargello.board.removing import Stepper, end_stepper, pointed_at
from games.bargello.rules.components import TAPESTRIES, Colour
from games.bargello.rules.construction import Fit, Removal, split, ways_to_construct
from games.bargello.rules.planning import affordable, constructions, plain_take
from games.bargello.rules.plans import Bench, Plan, read_plan
from games.bargello.rules.scoring import commission_points
from games.bargello.rules.threads import End
from games.bargello.rules.view import View
from games.kit import IllegalMove, Move, Press, listed

_WAYS_SHOWN = 6
_WAYS_TRIED = 40


class Held(NamedTuple):
    face: TapestryFace
    fits: bool
    press: Press


class EndChoice(NamedTuple):
    name: str
    colour: Colour
    left: Press
    right: Press
    sooner: Press | None = None


class Way(NamedTuple):
    tray: list[Colour]
    press: Press


@dataclass
class Workbench:
    hand: list[Held]
    shuttle: Stepper | None = None
    payments: list[EndChoice] = field(default_factory=list)
    gains: list[EndChoice] = field(default_factory=list)
    now: Press | None = None
    later: Press | None = None
    left: Stepper | None = None
    right: Stepper | None = None
    ways: list[Way] = field(default_factory=list)


def workshop(view: View, seat: int, draft: Move | None) -> Controls:
    bench = view.bench(seat)
    plan = read_plan(draft, bench) if draft else None
    chosen = plan.card if plan else None

    ways = {card: _by_tray_left(bench, card) for card in (*bench.hand, *affordable(bench))}
    best = {card: next(iter(found.values()), None) for card, found in ways.items()}
    presses = {
        card: Press("" if card == chosen else str(found or _fallback(bench, card)), picked=card == chosen)
        for card, found in best.items()
    }
    workbench = Workbench([Held(tapestry_face(card), bool(best[card]), presses[card]) for card in bench.hand])
    fitting = {card for card, found in best.items() if found}
    controls = Controls(label="Choose a card", presses=presses, fitting=fitting, bench=workbench)
    if plan:
        _show_plan(controls, workbench, bench, plan, best.get(plan.card))
        workbench.ways = _ways(bench, plan, ways[plan.card]) if plan.removal is not None else []
        controls.note = _verdict(view, seat, bench, plan)
    return controls


def _by_tray_left(bench: Bench, card: str) -> dict[tuple[Colour, ...], Plan]:
    """The plainest way to each tray that could be left, the longest tray first."""
    ways = islice(constructions(bench, card), _WAYS_TRIED)
    found: dict[tuple[Colour, ...], Plan] = {}
    for way in sorted(
        ways, key=lambda way: (abs(way.shuttle), len(way.removal.tweezed) if way.removal else 0)
    ):
        found.setdefault(tuple(bench.work_out(way).tray), way)
    return dict(sorted(found.items(), key=lambda item: -len(item[0])))


def _fallback(bench: Bench, card: str) -> Plan:
    return Plan(card, from_row=False, removal=Removal()) if card in bench.hand else plain_take(bench, card)


def _show_plan(controls: Controls, workbench: Workbench, bench: Bench, plan: Plan, best: Plan | None) -> None:
    tray, controls.paying = bench.prepare(plan)
    controls.move = str(plan)
    controls.label = (
        "Construct" if not plan.from_row else "Take and construct" if plan.removal else "Take into hand"
    )
    controls.tray = [Thread(colour) for colour in tray]
    _show_preparations(workbench, bench, plan, controls.paying)

    if plan.from_row and best:
        workbench.later = Press(str(replace(plan, removal=None)), picked=plan.removal is None)
        here = _refitted(bench, replace(plan, removal=plan.removal or Removal()))
        workbench.now = Press(str(here if _is_legal(bench, here) else best), picked=plan.removal is not None)
    if (removal := plan.removal) is None:
        return

    def press(changed: Removal | None) -> Press | None:
        return None if changed is None else Press(str(replace(plan, removal=changed)))

    split(tray, removal, bench.tools)
    removed = removal.positions(len(tray))
    controls.tray = [
        Thread(
            colour, position in removed, press(pointed_at(removal, position, len(tray), bench.tools.tweezers))
        )
        for position, colour in enumerate(tray, 1)
    ]
    workbench.left, workbench.right = (end_stepper(removal, end, len(tray), press) for end in End)


def _show_preparations(workbench: Workbench, bench: Bench, plan: Plan, paid: list[Colour]) -> None:
    def press(changed: Plan, picked: bool | None = None) -> Press:
        return Press(str(plan if changed == plan else _refitted(bench, changed)), picked=picked)

    if most := bench.tools.shuttles:
        less, more = (
            press(replace(plan, shuttle=count)) if abs(count) <= most else None
            for count in (plan.shuttle - 1, plan.shuttle + 1)
        )
        workbench.shuttle = Stepper(abs(plan.shuttle), less, more)

    for index, colour in enumerate(paid):
        before, after = plan.payments[:index], plan.payments[index + 1 :]
        left, right = (
            press(replace(plan, payments=(*before, end, *after)), end is plan.payments[index]) for end in End
        )
        workbench.payments.append(EndChoice(f"Payment {index + 1}, {colour}", colour, left, right))

    for index, gain in enumerate(plan.gains):
        earlier, later = plan.gains[:index], plan.gains[index + 1 :]
        left, right = (
            press(replace(plan, gains=(*earlier, gain._replace(end=end), *later)), end is gain.end)
            for end in End
        )
        # Order matters only among unlike threads that go to the same end.
        rivals = [at for at, other in enumerate(earlier) if other.end is gain.end and other != gain]
        sooner = None
        if rivals:
            at = rivals[-1]
            sooner = press(replace(plan, gains=(*earlier[:at], gain, *earlier[at:], *later)))
        name = f"Gain {index + 1}, {gain.colour}"
        workbench.gains.append(EndChoice(name, gain.colour, left, right, sooner))


def _refitted(bench: Bench, plan: Plan) -> Plan:
    """After a change to the tray, find the threads for the card again."""
    if plan.removal is None or _is_legal(bench, plan):
        return plan
    tray, _ = bench.prepare(plan)
    return replace(
        plan, removal=next(ways_to_construct(TAPESTRIES[plan.card], tray, bench.tools), plan.removal)
    )


def _is_legal(bench: Bench, plan: Plan) -> bool:
    try:
        bench.work_out(plan)
    except IllegalMove:
        return False
    return True


def _ways(bench: Bench, plan: Plan, by_tray: dict[tuple[Colour, ...], Plan]) -> list[Way]:
    current = tuple(bench.work_out(plan).tray) if _is_legal(bench, plan) else None
    trays = list(by_tray)[:_WAYS_SHOWN]
    if trays == [current]:
        return []
    return [Way(list(tray), Press(str(by_tray[tray]), picked=tray == current)) for tray in trays]


def _verdict(view: View, seat: int, bench: Bench, plan: Plan) -> Note:
    player, name = view.players[seat], TAPESTRIES[plan.card].name
    commissions = player.secrets.commissions if player.secrets else []
    made = player.tapestries
    gain = commission_points(commissions, [*made, plan.card]) - commission_points(commissions, made)
    worth = f"{gain} more on your commissions" if gain else "nothing more on your commissions yet"
    try:
        fit = bench.work_out(plan).fit
    except IllegalMove as refusal:
        return Note(False, "", str(refusal))
    if fit is None:
        return Note(True, f"{name} goes into your hand.", f"Once constructed, it is worth {worth}.")
    return Note(True, _how(name, fit), f"It is your tapestry number {len(made) + 1}, worth {worth}.")


def _how(name: str, fit: Fit) -> str:
    helps = {"dyed": fit.dyed, "left out": fit.left_out, "combed away": fit.combed}
    used = [f"{count} {how}" for how, count in helps.items() if count]
    return f"{name} fits, with {listed(used)}." if used else f"An exact match for {name}."
