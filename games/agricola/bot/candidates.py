"""The few ways of carrying out an action that are worth trying."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice

from games.agricola.bot.fencing import fencings
from games.agricola.bot.siting import field_sites, kept_ground, room_sites, stable_sites
from games.agricola.rules.actions.action import Job
from games.agricola.rules.actions.building import Rooms, Stables
from games.agricola.rules.actions.fencing import Fence, fencing_move
from games.agricola.rules.actions.plowing import Plow
from games.agricola.rules.actions.promising import repaying_move
from games.agricola.rules.actions.sowing import Sow, sowing_move, spread
from games.agricola.rules.actions.trading import most_trades, trading_move
from games.agricola.rules.components import BOX, Do
from games.agricola.rules.fences import Enclosure, enclosures
from games.agricola.rules.goods import CROPS
from games.agricola.rules.paying import with_price
from games.agricola.rules.prices import Price, affordable
from games.agricola.rules.yard import GRID

_MOST_TRADES = 3
_GRAIN, _VEGETABLE = CROPS
_FENCE_ANYWHERE_FROM_ROUND = 12
"""Until then, pastures stay off the squares that rooms and fields will want."""


def candidate_moves(job: Job) -> list[str]:
    """The job must have no obstacle. `playing.py` has those that play a card."""
    if only := job.action.only_move(job):
        return [only]
    if job.part.do in _PRUNED:
        return list(_PRUNED[job.part.do](job))
    return [move for offer in job.action.offers(job) for move in offer.examples()]


def _paid(job: Job, move: str, ways: list[Price]) -> Iterator[str]:
    return (with_price(move, way, ways) for way in affordable(job.me, ways))


def _rooms(job: Job) -> Iterator[str]:
    sites = room_sites(job.me.farm.yard, Rooms().most(job))
    for count in range(1, len(sites) + 1):
        yield from _paid(job, " ".join(["rooms", *sites[:count]]), Rooms().prices(job, count))


def _stables(job: Job) -> Iterator[str]:
    sites = stable_sites(job.me.farm.yard, Stables().most(job))
    for count in range(1, len(sites) + 1):
        yield from _paid(job, " ".join(["stables", *sites[:count]]), Stables().prices(job, count))


def _plow(job: Job) -> Iterator[str]:
    sites = field_sites(job.me.farm.yard, Plow().most(job))
    for count in range(1, len(sites) + 1):
        yield from _paid(job, " ".join(["plow", *sites[:count]]), Plow().prices(job, count))


def _sow(job: Job) -> Iterator[str]:
    """Each mix that sows all it can, or that keeps one grain back."""
    fields, seed = len(job.me.empty_fields), Sow().seed(job)
    for vegetables in range(min(fields, seed["vegetable"]) + 1):
        most = min(fields - vegetables, seed["grain"])
        mixes = ((_VEGETABLE,) * vegetables + (_GRAIN,) * grain for grain in range(most, -1, -1))
        yield from map(sowing_move, islice(filter(None, (spread(job.me, mix) for mix in mixes)), 2))


def _trade(job: Job) -> Iterator[str]:
    most = min(_MOST_TRADES, most_trades(job.part, job.me.farm.stock))
    return (trading_move(job.part, count) for count in range(1, most + 1))


def _repay(job: Job) -> Iterator[str]:
    held = [good for good in job.part.goods if job.me.farm.stock[good]]
    choices = (each for count in range(len(held) + 1) for each in combinations(held, count))
    return (repaying_move(dict.fromkeys(goods, 1)) for goods in choices)


def _granted_pasture(job: Job) -> Iterator[str]:
    """The two cheapest, if it can off the ground that rooms and fields will want, and round a stable."""
    yard = job.me.farm.yard

    def drawback(each: Enclosure) -> tuple[bool, int, int]:
        patch = GRID.patch(each.squares)
        return (
            bool(patch & kept_ground(yard)),
            each.fences - 2 * bool(patch & GRID.patch(yard.stables)),
            -patch,
        )

    return (fencing_move([each.squares]) for each in sorted(Fence().enclosures(job), key=drawback)[:2])


def _fences(job: Job) -> Iterator[str]:
    if job.part.max:
        return _granted_pasture(job)
    yard, most, now = job.me.farm.yard, Fence().most(job), job.me.world.round
    found = list(fencings(yard, keep_ground=now < BOX.game.rounds))
    if _FENCE_ANYWHERE_FROM_ROUND <= now < BOX.game.rounds:
        found += fencings(yard, keep_ground=False)
    moves = [fencing_move(each.pastures) for each in found if each.fences <= most]
    return iter(dict.fromkeys(moves or [fencing_move([enclosures(yard)[0].squares])]))


_PRUNED: dict[Do, Callable[[Job], Iterator[str]]] = {
    "rooms": _rooms,
    "stables": _stables,
    "plow": _plow,
    "sow": _sow,
    "fences": _fences,
    "trade": _trade,
    "repay": _repay,
}
