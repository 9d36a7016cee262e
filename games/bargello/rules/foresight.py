"""Whether a move may run on, through forced moves, into the end of the round and its new cards."""

from math import ceil

from games.bargello.rules.components import BOX, EQUIPMENT
from games.bargello.rules.threads import total
from games.bargello.rules.toolkit import toolkit_of
from games.bargello.rules.world import Area, World, area_of

_LARGEST_SHOP_TAKE = BOX.threads.shop_take + sum(basket.amount for basket in toolkit_of(EQUIPMENT).baskets)


def may_end_round(world: World) -> bool:
    """False only if a later worker is sure to have a choice, whatever the acting one does."""
    here = area_of(world.acting) if world.acting else None
    later = {area_of(space) for space in world.still_to_act()}
    return not any(_sure_actions(world, area) > (area is here) for area in later)


def _sure_actions(world: World, area: Area) -> int:
    match area:
        case Area.FACTORY:
            return 0
        case Area.COMMISSIONS:
            return len(world.commission_deck) + len(world.commission_pile)
        case Area.SHOP:
            return ceil(total(world.shop) / _LARGEST_SHOP_TAKE)
        case Area.UPGRADES:
            return sum(card is not None for card in world.upgrades)
        case Area.WORKSHOP:
            return len(world.row)
