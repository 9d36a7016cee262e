"""Copies of the world, on which to try things."""

from msgspec.structs import replace

from games.agricola.rules.farmer import Farmer


def copy_of(me: Farmer) -> Farmer:
    """Other players' farms are shared with the original: the bot never looks at them."""
    farm, world = me.farm, me.world
    farms = list(world.farms)
    farms[me.seat] = replace(
        farm,
        stock=dict(farm.stock),
        crops=dict(farm.crops),
        cards=list(farm.cards),
        hand=list(farm.hand),
        promises=list(farm.promises),
    )
    return Farmer(replace(world, farms=farms, majors=list(world.majors), piles=dict(world.piles)), me.seat)
