"""What an action space asks of a person placed on it, and who may use it."""

from itertools import islice

from games.agricola.rules.actions import Job, Obstacle
from games.agricola.rules.actions.action import unaffordable
from games.agricola.rules.components import BOX, Space
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods
from games.agricola.rules.prices import Price
from games.agricola.rules.world import Phase, Task, World

_TAKEN = Obstacle("Taken", "Somebody is already there in this round.")

GOODS_ONLY = {
    space.id
    for space in BOX.spaces
    if space.combine == "all" and all(part.do in ("collect", "take") for part in space.actions)
}
"""Spaces that anybody can use, and that only give goods."""


def tasks_of(space: Space, seat: int) -> list[Task]:
    if space.combine in ("and_or", "or"):
        return [Task(seat, space.id, space.actions, one_only=space.combine == "or")]
    return [
        Task(seat, space.id, (part,), optional=place > 0 and space.combine == "after")
        for place, part in enumerate(space.actions)
    ]


def is_free(me: Farmer, space: Space) -> bool:
    there = me.world.workers.get(space.id)
    return not there or (me.seat not in there and any(power.shares_space(space.id) for power in me.powers))


def fee_for(me: Farmer, space: Space) -> Goods:
    """A space that a card adds has the card's id, and is free for the card's owner."""
    return {} if space.id in me.farm.cards else space.fee


def obstacles(me: Farmer, space: Space) -> list[Obstacle]:
    """Empty if the player may place a person there. Otherwise what stops each way to begin."""
    if space.id in me.world.workers and not is_free(me, space):
        return [_TAKEN]
    if space.fee and (too_dear := unaffordable(me, "Its owner’s fee", [Price(fee_for(me, space))])):
        return [too_dear]
    found = []
    for part in space.actions if space.combine in ("and_or", "or") else space.actions[:1]:
        obstacle = Job(me, part, space.id).obstacle
        if obstacle is None:
            return []
        found.append(obstacle)
    return found


def may_turn_a_card(world: World, about_to_place: bool = False) -> bool:
    """Whether the end of this turn might start the next round. It errs towards yes."""
    if world.is_last_round:
        return False
    if world.phase is not Phase.WORK:
        return True
    if sum(farm.at_home for farm in world.farms) == about_to_place:
        return True
    # With no space left that anybody can use, the others might all have to stay at home.
    plain = (space for space in world.spaces if space.id in GOODS_ONLY and space.id not in world.workers)
    return not any(islice(plain, about_to_place, None))
