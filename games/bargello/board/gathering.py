"""Controls for the decisions that move several threads: the drop, the draft and the shop."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.bargello.board.controls import Controls, Note, Thread
from games.bargello.board.mat import Pile
from games.bargello.rules.components import BOX, TAPESTRIES, Colour
from games.bargello.rules.planning import constructible
from games.bargello.rules.steps.factory import picks_in_a_row
from games.bargello.rules.steps.shop import least_take
from games.bargello.rules.threads import (
    COLOUR_NAMES,
    End,
    Gain,
    Heap,
    even_mix,
    in_colour_order,
    present,
    read_gains,
    remove,
    require,
    spread,
    threads_counted,
    total,
    with_gains,
    written,
)
from games.bargello.rules.view import View
from games.kit import IllegalMove, Move, Press, listed


class Hopper(NamedTuple):
    going: list[Thread]
    staying: list[Pile]
    size: int


class Supply(NamedTuple):
    colour: Colour
    left: int
    to_left: Press | None
    to_right: Press | None


def drop(view: View, seat: int, draft: Move | None) -> Controls:
    size = BOX.threads.factory_drop
    chosen = in_colour_order(
        draft.several(COLOUR_NAMES, "a colour") if draft else even_mix(view.waiting)[:size]
    )
    require(view.waiting, chosen, "The waiting area")

    going = [
        Thread(colour, True, Press(f"drop {written(chosen[:index] + chosen[index + 1 :])}"))
        for index, colour in enumerate(chosen)
    ]
    staying = [
        Pile(colour, left, Press(f"drop {written([*chosen, colour])}") if len(chosen) < size else None)
        for colour in present(view.waiting)
        if (left := view.waiting[colour] - chosen.count(colour))
    ]
    return Controls(
        move=f"drop {written(chosen)}",
        label=f"Drop these {size}" if len(chosen) >= size else f"Choose {size - len(chosen)} more",
        bench=Hopper(going, staying, size),
    )


def pick(view: View, seat: int, draft: Move | None) -> Controls:
    picks = picks_in_a_row(view.workers, view.acting or "", total(view.outlet))
    gains = read_gains(draft) if draft else []
    if picks > 1:
        return _several_picks(view, seat, gains, picks)

    # With one pick, pointing at another thread changes the pick instead of adding to it.
    controls = _gathering("pick", view, seat, view.outlet, gains, 1, lambda threads: len(threads) <= 1)

    def only(gain: Gain) -> Press:
        return Press(f"pick {gain}", whole=True, picked=gains == [gain])

    controls.bench = [
        Supply(colour, view.outlet[colour], only(Gain(colour, End.LEFT)), only(Gain(colour, End.RIGHT)))
        for colour in present(view.outlet)
    ]
    return controls


def _several_picks(view: View, seat: int, gains: list[Gain], picks: int) -> Controls:
    controls = _gathering("pick", view, seat, view.outlet, gains, 1, lambda threads: len(threads) <= picks)
    if len(gains) < picks:
        controls.label = f"Take {len(gains)} of {picks}" if gains else f"Choose {threads_counted(picks)}"
    if len(gains) < picks == total(view.outlet):
        rest = dict(view.outlet)
        remove(rest, (gain.colour for gain in gains))
        for end in End:
            everything = [*gains, *(Gain(colour, end) for colour in spread(rest))]
            controls.presses[f"rest_{end}"] = Press(f"pick {written(everything)}")
    return controls


def shop(view: View, seat: int, draft: Move | None) -> Controls:
    allowance = view.bench(seat).tools.shop_allowance
    gains = read_gains(draft) if draft else []

    def allowed(threads: Sequence[Colour]) -> bool:
        return len(threads) <= allowance(threads)

    controls = _gathering("shop", view, seat, view.shop, gains, least_take(view.shop), allowed)
    supplies = _supplies("shop", view.shop, gains, allowed)
    controls.shopped = [gain.colour for gain in gains]
    controls.presses = {supply.colour: supply.to_right for supply in supplies if supply.to_right}
    return controls


def _gathering(
    verb: str,
    view: View,
    seat: int,
    stock: Heap,
    gains: list[Gain],
    least: int,
    allowed: Callable[[Sequence[Colour]], bool],
) -> Controls:
    threads = [gain.colour for gain in gains]
    require(stock, threads, "The supply")
    if not allowed(threads):
        raise IllegalMove("That is too many threads.")

    tray = [Thread(colour) for colour in view.players[seat].tray]
    for index, gain in enumerate(gains):
        put_back = Press(f"{verb} {written(gains[:index] + gains[index + 1 :])}")
        tray.insert(0 if gain.end is End.LEFT else len(tray), Thread(gain.colour, True, put_back))

    bench = view.bench(seat)
    fitting = constructible(bench._replace(tray=with_gains(bench.tray, gains)))
    missing = least - len(gains)
    return Controls(
        move=f"{verb} {written(gains)}",
        label=f"Choose {threads_counted(missing)}" if missing > 0 else f"Take {threads_counted(len(gains))}",
        tray=tray,
        bench=_supplies(verb, stock, gains, allowed),
        fitting=set(fitting),
        note=_outlook(fitting),
    )


def _supplies(
    verb: str, stock: Heap, gains: list[Gain], allowed: Callable[[Sequence[Colour]], bool]
) -> list[Supply]:
    threads = [gain.colour for gain in gains]
    supplies = []
    for colour in present(stock):
        left = stock[colour] - threads.count(colour)
        is_open = left > 0 and allowed([*threads, colour])
        presses = [
            Press(f"{verb} {written([*gains, Gain(colour, end)])}") if is_open else None for end in End
        ]
        supplies.append(Supply(colour, left, *presses))
    return supplies


def _outlook(fitting: list[str]) -> Note | None:
    names = [TAPESTRIES[card].name for card in fitting]
    return Note(True, "This tray could construct", f"{listed(names, 'or')}.") if names else None
