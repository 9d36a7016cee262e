"""Constructing a tapestry: which threads leave the tray, and whether they will do."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from games.bargello.rules.components import Colour, Tapestry
from games.bargello.rules.threads import threads_counted, written
from games.bargello.rules.toolkit import Toolkit
from games.kit import IllegalMove


class Removal(NamedTuple):
    left: int = 0
    right: int = 0
    tweezed: tuple[int, ...] = ()
    """Positions, counted from 1 at the left before anything is removed."""

    def __str__(self) -> str:
        ends = f"left {self.left} right {self.right}"
        return f"{ends} tweeze {written(self.tweezed)}" if self.tweezed else ends

    def positions(self, length: int) -> list[int]:
        return [*range(1, self.left + 1), *range(length - self.right + 1, length + 1), *self.tweezed]


class Fit(Struct, frozen=True):
    """How some threads compare with a card, and what equipment makes of the difference."""

    missing: list[Colour]
    spare: list[Colour]
    pots: list[Colour]
    may_leave_out: int
    may_comb: int

    @property
    def dyed(self) -> int:
        return min(len(self.spare), len(self.pots))

    @property
    def left_out(self) -> int:
        return len(self.missing) - self.dyed

    @property
    def combed(self) -> int:
        return len(self.spare) - self.dyed

    @property
    def legal(self) -> bool:
        return self.left_out <= self.may_leave_out and self.combed <= self.may_comb

    def complaint(self) -> str:
        faults = []
        if self.left_out > self.may_leave_out:
            helped = self.dyed + self.may_leave_out
            excuse = f", and your equipment makes up for only {helped}" if helped else ""
            faults.append(f"you are missing {written(self.missing)}{excuse}")
        if self.combed > self.may_comb:
            helped = self.dyed + self.may_comb
            excuse = f", and your equipment deals with only {helped}" if helped else ""
            faults.append(f"it has no use for {written(self.spare)}{excuse}")
        return "; ".join(faults)


def fit(card: Tapestry, threads: Sequence[Colour], tools: Toolkit) -> Fit:
    missing = list(card.threads)
    spare = []
    for colour in threads:
        if colour in missing:
            missing.remove(colour)
        else:
            spare.append(colour)
    pots = [colour for colour in tools.dyes if colour in missing]
    return Fit(missing, spare, pots, tools.may_leave_out(card.pattern), tools.combs)


def split(tray: Sequence[Colour], removal: Removal, tools: Toolkit) -> tuple[list[Colour], list[Colour]]:
    """The threads removed, and the tray that remains."""
    if removal.left + removal.right > len(tray):
        wanted = threads_counted(removal.left + removal.right)
        raise IllegalMove(f"You asked for {wanted} from the ends, but your tray holds {len(tray)}.")
    if removal.tweezed and not tools.tweezers:
        raise IllegalMove("Without tweezers, threads come only from the ends of your tray.")
    if len(removal.tweezed) > tools.tweezers:
        raise IllegalMove(f"Your tweezers lift only {threads_counted(tools.tweezers)} from the middle.")
    positions = removal.positions(len(tray))
    for position in removal.tweezed:
        if not 1 <= position <= len(tray):
            raise IllegalMove(f"Your tray has no position {position}.")
        if positions.count(position) > 1:
            raise IllegalMove(f"The thread at position {position} is named twice.")
    kept = [colour for position, colour in enumerate(tray, 1) if position not in positions]
    return [tray[position - 1] for position in positions], kept


def ways_to_construct(card: Tapestry, tray: Sequence[Colour], tools: Toolkit) -> Iterator[Removal]:
    """For each pair of end counts that can work, the removal with the least tweezing."""
    return iter(_remembered_ways(card, tuple(tray), tools))


@lru_cache(maxsize=1024)
def _remembered_ways(card: Tapestry, tray: tuple[Colour, ...], tools: Toolkit) -> tuple[Removal, ...]:
    """The offers, the board, a preview and the move itself all ask about the same trays."""
    return tuple(_ways(card, tray, tools))


def _ways(card: Tapestry, tray: Sequence[Colour], tools: Toolkit) -> Iterator[Removal]:
    most_spare = tools.combs + len(tools.dyes)
    for left in range(len(tray) + 1):
        for right in range(len(tray) - left + 1):
            from_ends = fit(card, [*tray[:left], *tray[len(tray) - right :]], tools)
            if len(from_ends.spare) > most_spare:
                if right == 0:
                    return
                break
            if from_ends.legal:
                yield Removal(left, right)
            elif tools.tweezers and (
                way := _with_tweezers(card, tray, tools, Removal(left, right), from_ends)
            ):
                yield way


def _with_tweezers(
    card: Tapestry, tray: Sequence[Colour], tools: Toolkit, way: Removal, so_far: Fit
) -> Removal | None:
    while not so_far.legal:
        # Each thread that is lifted fills one gap at most.
        lifts = tools.tweezers - len(way.tweezed)
        if not lifts or so_far.left_out - lifts > so_far.may_leave_out:
            return None
        between = range(way.left + 1, len(tray) - way.right + 1)
        middle = {position: tray[position - 1] for position in between if position not in way.tweezed}
        # First lift what no pot could dye. Any other thread helps only while a pot stands idle.
        undyeable = [c for c in so_far.missing if so_far.missing.count(c) > so_far.pots.count(c)]
        useful = [position for position, colour in middle.items() if colour in undyeable]
        if not useful and len(so_far.spare) < len(so_far.pots):
            useful = sorted(middle, key=lambda position: middle[position] not in so_far.missing)
        if not useful:
            return None
        way = Removal(way.left, way.right, tuple(sorted((*way.tweezed, useful[0]))))
        so_far = fit(card, [tray[position - 1] for position in way.positions(len(tray))], tools)
    return way
