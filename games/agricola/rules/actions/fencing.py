"""Building fences. A move names the squares of each new pasture, or each fence as a side of a square."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from games.agricola.rules.actions.action import Action, Job, Obstacle, read_square, unaffordable
from games.agricola.rules.components import BOX
from games.agricola.rules.fences import (
    SIDES,
    Enclosure,
    edge,
    enclosures,
    fences_round,
    fences_used,
    outline,
    with_fences,
    with_pastures,
)
from games.agricola.rules.goods import times
from games.agricola.rules.paying import PAYING, read_price, with_price
from games.agricola.rules.prices import Price, affordable, prices
from games.agricola.rules.terms import Deed, Purchase
from games.agricola.rules.yard import GRID, Area, Yard, area
from games.kit import IllegalMove, Move, Offer, counted, listed

_MARKS = {**dict.fromkeys("+/;|{}()", "plus"), ",": "and", "-": "to", "\N{EN DASH}": "to"}
_SIDE_WORDS = {word: side for side in SIDES for word in (side, side[0])}


def fencing_move(pastures: Iterable[Area]) -> str:
    return "fence " + " + ".join(" ".join(pasture) for pasture in pastures)


class Fence(Action):
    verb = "fence"

    def prices(self, job: Job, count: int) -> list[Price]:
        each = BOX.costs.fence if job.part.cost is None else job.part.cost
        free = _free(job)
        ways = prices(job.me, Purchase("fences"), times(each, max(1, count - sum(free.values()))))
        if free and each and count > 1:
            return [replace(way, thanks=(*way.thanks, *free)) for way in ways]
        return ways

    def enclosures(self, job: Job) -> Sequence[Enclosure]:
        """The single pastures that could be fenced here, cheapest first."""
        yard = job.me.farm.yard
        if job.part.max is None:
            return enclosures(yard)
        return [each for each in enclosures(yard) if _is_granted(job, each.squares)]

    def most(self, job: Job) -> int:
        """How many fences the player has left and can pay for."""
        left = BOX.limits.fences - fences_used(job.me.farm.yard)
        return next((count for count in range(left, 0, -1) if affordable(job.me, self.prices(job, count))), 0)

    def wish(self, job: Job) -> str:
        if job.part.max:
            return f"fence a new pasture of {counted(job.part.max, 'square')}"
        return "fence new pastures"

    def obstacle(self, job: Job) -> Obstacle | None:
        yard = job.me.farm.yard
        if possible := self.enclosures(job):
            fewest = possible[0].fences
            return unaffordable(
                job.me,
                f"Your cheapest new pasture, with {counted(fewest, 'fence')},",
                self.prices(job, fewest),
            )
        if left := BOX.limits.fences - fences_used(yard):
            return Obstacle(
                "Nothing to fence",
                f"No pasture can be made with the {counted(left, 'fence')} that you have left.",
            )
        return Obstacle("No fence left", f"You have built all {BOX.limits.fences} of your fences.")

    def offers(self, job: Job) -> Iterator[Offer]:
        most = self.most(job)
        possible = [each.squares for each in self.enclosures(job) if each.fences <= most]
        yield Offer(
            "fence",
            "Build fences",
            syntax="fence SQUARE … [+ SQUARE …], with the squares of each new pasture",
            samples=lambda: (fencing_move([squares]) for squares in possible),
        )

    def play(self, job: Job, move: Move) -> Deed:
        farm = job.me.farm
        move.heed(_MARKS)
        by_sides = any(move.mentions(word) for word in _SIDE_WORDS)
        yard = _read_sides(move, farm.yard) if by_sides else with_pastures(farm.yard, _read_pastures(move))
        count = fences_used(yard) - fences_used(farm.yard)
        new = [pasture for pasture in yard.pastures if pasture not in farm.yard.pastures]
        if job.part.max:
            _check_granted(job, new, count)
        ways = self.prices(job, count)
        price = read_price(job.me, move, ways, counted(count, "fence"))
        move.restate(with_price(fencing_move(new), price, ways))
        job.pay(price)
        farm.yard = yard
        made = f"{'pastures' if new[1:] else 'a pasture'} on {listed(map(' '.join, new))}"
        text = f"built {counted(count, 'fence')} for {price.pictured}, making {made}"
        return job.report(text, squares=area(square for pasture in new for square in pasture), count=count)


def _free(job: Job) -> dict[str, int]:
    """How many fences each card adds to an action for nothing."""
    return {power.card: count for power in job.me.powers if (count := power.free_fences())}


def _is_granted(job: Job, pasture: Area) -> bool:
    """A card that grants one pasture does not let it be cut from an old one."""
    return len(pasture) == job.part.max and set(pasture).isdisjoint(chain(*job.me.farm.yard.pastures))


def _check_granted(job: Job, new: list[Area], count: int) -> None:
    old, free = fences_round(job.me.farm.yard.pastures), _free(job)
    own = max(((outline(each) & ~old).bit_count() for each in new if _is_granted(job, each)), default=0)
    if not own or count > own + sum(free.values()):
        more = f", and up to {counted(sum(free.values()), 'fence')} more" if free else ""
        size = counted(job.part.max or 0, "square")
        raise IllegalMove(f"The {job.card_name} gives one pasture of {size}, outside your others{more}.")
    if count > own:
        job.thanks += free


def _read_sides(move: Move, yard: Yard) -> Yard:
    fences = 0
    while _goes_on(move):
        square = read_square(move)
        move.skip("to")
        sides = [move.word(_SIDE_WORDS, f"a side of {square}: N, S, E or W")]
        while move.peek() in _SIDE_WORDS:
            sides.append(move.word(_SIDE_WORDS, "a side"))
        for side in sides:
            fences |= edge(square, _SIDE_WORDS[side]).bit
    return with_fences(yard, fences)


def _read_pastures(move: Move) -> list[Area]:
    """`+` parts pastures. So do commas and `and`, unless they stand between every two squares of a list."""
    pastures: list[Area] = []
    while _goes_on(move) or not pastures:
        runs = [_read_run(move)]
        while move.peek() == "and":
            move.skip("and")
            if move.peek() in GRID.cells:
                runs.append(_read_run(move))
        if any(len(run) > 1 for run in runs):
            pastures += [tuple(sorted(run)) for run in runs]
        else:
            pastures.append(tuple(sorted(square for (square,) in runs)))
    return pastures


def _read_run(move: Move) -> list[str]:
    """Squares with only spaces between them. `d1 to e2` is the whole rectangle."""
    run: list[str] = []
    while not run or move.peek() in GRID.cells:
        first = last = GRID.cells[read_square(move)]
        if move.keyword("to"):
            last = GRID.cells[read_square(move)]
        run += GRID.rectangle(first, last)
    return run


def _goes_on(move: Move) -> bool:
    move.skip("plus", "and", "a", "pasture", "pastures", "on", "round", "around")
    return move.peek() is not None and move.peek() not in PAYING
