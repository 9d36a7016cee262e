"""Copies of the world, on which to try things."""

from msgspec.structs import replace

from games.agricola.rules.farmer import Farmer


def copy_of(me: Farmer) -> Farmer:
    world = me.world
    farms = [farm.copy() for farm in world.farms]
    farms[me.seat] = me.farm.copy()
    return Farmer(
        replace(
            world, farms=farms, majors=list(world.majors), gone=list(world.gone), piles=dict(world.piles)
        ),
        me.seat,
    )
