"""A whole Workshop action: how it is written, and what it does to the tray."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from games.bargello.rules.components import TAPESTRIES, Colour
from games.bargello.rules.construction import Fit, Removal, fit, split
from games.bargello.rules.threads import (
    END_NAMES,
    End,
    Gain,
    in_colour_order,
    read_gains,
    threads_counted,
    with_gains,
    written,
)
from games.bargello.rules.toolkit import Toolkit
from games.bargello.rules.world import Slot
from games.kit import IllegalMove, Move


class Plan(Struct, frozen=True):
    card: str
    from_row: bool
    shuttle: int = 0
    """Threads carried from the left end to the right. Negative for the other way."""
    payments: tuple[End, ...] = ()
    gains: tuple[Gain, ...] = ()
    removal: Removal | None = None

    def __str__(self) -> str:
        parts = []
        if self.shuttle:
            parts.append(f"shuttle {End.RIGHT if self.shuttle > 0 else End.LEFT} {abs(self.shuttle)}")
        parts.append(f"{'take' if self.from_row else 'construct'} {self.card.lower()}")
        if self.payments:
            parts.append(f"pay {written(self.payments)}")
        if self.gains:
            parts.append(f"gain {written(self.gains)}")
        if self.removal is not None:
            parts.append(f"construct {self.removal}" if self.from_row else str(self.removal))
        return written(parts)


class Outcome(NamedTuple):
    tray: list[Colour]
    paid: list[Colour]
    used: list[Colour]
    fit: Fit | None


class Bench(NamedTuple):
    """All that a Workshop action depends on. It is public, so boards and bots can build one too."""

    tray: Sequence[Colour]
    hand: Sequence[str]
    row: Sequence[Slot]
    tools: Toolkit

    def price(self, card: str) -> int:
        return [slot.card for slot in self.row].index(card)

    def prepare(self, plan: Plan) -> tuple[list[Colour], list[Colour]]:
        """The tray after shuttling, paying and gaining, and the threads paid."""
        tray = self._shuttled(plan.shuttle)
        if not plan.from_row:
            return tray, []
        self._check_taking(plan)
        paid = [tray.pop(0 if end is End.LEFT else -1) for end in plan.payments]
        return with_gains(tray, plan.gains), paid

    def work_out(self, plan: Plan) -> Outcome:
        tray, paid = self.prepare(plan)
        if plan.removal is None:
            return Outcome(tray, paid, [], None)
        card = TAPESTRIES[plan.card]
        used, tray = split(tray, plan.removal, self.tools)
        match = fit(card, used, self.tools)
        if not match.legal:
            raise IllegalMove(f"{card.name} needs {written(card.threads)}: {match.complaint()}.")
        return Outcome(tray, paid, used, match)

    def _shuttled(self, moves: int) -> list[Colour]:
        if moves and not self.tools.shuttles:
            raise IllegalMove("You have no shuttle.")
        if abs(moves) > self.tools.shuttles:
            raise IllegalMove(f"You can shuttle at most {threads_counted(self.tools.shuttles)}.")
        cut = moves % len(self.tray) if self.tray else 0
        return [*self.tray[cut:], *self.tray[:cut]]

    def _check_taking(self, plan: Plan) -> None:
        name, price = TAPESTRIES[plan.card].name, self.price(plan.card)
        if price > len(self.tray):
            raise IllegalMove(f"{name} costs {threads_counted(price)}; your tray holds {len(self.tray)}.")
        if len(plan.payments) != price:
            how = f"Name an end for each: “pay {written(['left'] * price)}”." if price else "Leave out “pay”."
            raise IllegalMove(f"{name} costs {threads_counted(price)}. {how}")
        lying = in_colour_order(self.row[price].threads)
        if in_colour_order(gain.colour for gain in plan.gains) != lying:
            if not lying:
                raise IllegalMove(f"No threads lie on {name}. Leave out “gain”.")
            example = written(Gain(colour, End.RIGHT) for colour in lying)
            raise IllegalMove(f"You gain all the threads on {name}. Name an end for each: “gain {example}”.")


def read_plan(move: Move, bench: Bench) -> Plan:
    """Read the words. Whether the plan is legal is for `Bench.work_out` to say."""
    shuttle, verb = 0, move.verb
    if verb == "shuttle":
        towards = move.one_of(END_NAMES, "the end to carry threads to")
        shuttle = move.number("how many threads to shuttle") * (1 if towards is End.RIGHT else -1)
        verb = move.one_of({"take": "take", "construct": "construct"}, "an action after the shuttle")

    if verb == "construct":
        card = move.one_of({card: TAPESTRIES[card].name for card in bench.hand}, "a card in your hand")
        return Plan(card, from_row=False, shuttle=shuttle, removal=_read_removal(move))

    card = _read_row_card(move, bench.row)
    payments = []
    if move.keyword("pay"):
        while move.peek() not in (None, "gain", "construct"):
            payments.append(move.one_of(END_NAMES, "an end to pay from"))
    gains = read_gains(move, until="construct") if move.keyword("gain") else []
    removal = _read_removal(move) if move.keyword("construct") else None
    move.end()
    return Plan(card, True, shuttle, tuple(payments), tuple(gains), removal)


def _read_row_card(move: Move, row: Sequence[Slot]) -> str:
    if not (move.keyword("slot") or move.at_number()):
        return move.one_of({slot.card: TAPESTRIES[slot.card].name for slot in row}, "a card in the row")
    number = move.number("a slot number", least=1)
    if number > len(row):
        raise IllegalMove(f"There is no card in slot {number}.")
    return row[number - 1].card


def _read_removal(move: Move) -> Removal:
    counts: dict[End, int] = {}
    if move.peek() is None:
        raise IllegalMove("Say how many threads come from each end, like “left 2 right 1”.")
    while move.peek() not in (None, "tweeze"):
        end = move.one_of(END_NAMES, "an end to remove threads from")
        if end in counts:
            raise IllegalMove(f"The {end} end is named twice.")
        counts[end] = move.number(f"how many threads come from the {end}")
    tweezed = []
    if move.keyword("tweeze"):
        tweezed.append(move.number("a position in your tray", least=1))
        while move.peek():
            tweezed.append(move.number("a position in your tray", least=1))
    return Removal(counts.get(End.LEFT, 0), counts.get(End.RIGHT, 0), tuple(sorted(tweezed)))
