"""The few ways of carrying out an action that are worth trying."""

from collections.abc import Callable, Iterator

from games.agricola.bot.fencing import fencings
from games.agricola.bot.siting import field_site, room_sites, stable_sites
from games.agricola.rules.actions import ACTIONS
from games.agricola.rules.actions.action import Job
from games.agricola.rules.actions.building import Rooms, Stables
from games.agricola.rules.actions.fencing import Fence, fencing_move
from games.agricola.rules.actions.sowing import sowing_move
from games.agricola.rules.components import BOX, Do
from games.agricola.rules.fences import enclosures
from games.agricola.rules.goods import CROPS

_GRAIN, _VEGETABLE = CROPS
_FENCE_ANYWHERE_FROM_ROUND = 12
"""Until then, pastures stay off the squares that rooms and fields will want."""


def candidate_moves(job: Job) -> list[str]:
    """The job must have no obstacle."""
    action = ACTIONS[job.part.do]
    if only := action.only_move(job):
        return [only]
    if job.part.do in _PRUNED:
        return list(_PRUNED[job.part.do](job))
    return [move for offer in action.offers(job) for move in offer.examples()]


def _rooms(job: Job) -> Iterator[str]:
    sites = room_sites(job.me.farm.yard, Rooms().most(job))
    return (" ".join(["rooms", *sites[: last + 1]]) for last in range(len(sites)))


def _stables(job: Job) -> Iterator[str]:
    sites = stable_sites(job.me.farm.yard, Stables().most(job))
    return (" ".join(["stables", *sites[: last + 1]]) for last in range(len(sites)))


def _plow(job: Job) -> Iterator[str]:
    yield f"plow {field_site(job.me.farm.yard)}"


def _sow(job: Job) -> Iterator[str]:
    """Each mix that sows all it can, or that keeps one grain back."""
    fields, stock = job.me.empty_fields, job.me.farm.stock
    for vegetables in range(min(len(fields), stock["vegetable"]) + 1):
        most = min(len(fields) - vegetables, stock["grain"])
        for grain in (most, most - 1) if most else (0,):
            seed = (_VEGETABLE,) * vegetables + (_GRAIN,) * grain
            if seed:
                yield sowing_move(dict(zip(fields, seed, strict=False)))


def _fences(job: Job) -> Iterator[str]:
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
}
