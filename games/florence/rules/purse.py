"""Paying, if need be by selling prestige points."""

from games.florence.rules.components import BOX
from games.florence.rules.wording import florins, points
from games.florence.rules.world import Player, Source, World
from games.kit import Event, who

POINT_PRICE = BOX.exchange.florins_per_pp_sold


def points_to_sell(player: Player, price: int) -> int:
    return max(0, -((player.florins - price) // POINT_PRICE))


def why_not_pay(player: Player, price: int, what: str) -> str:
    """Empty if the player can."""
    if price <= player.florins or points_to_sell(player, price) <= player.points:
        return ""
    return f"{what} costs {price}, and you have {player.florins} florins and {points(player.points)} to sell."


def pay(world: World, seat: int, price: int) -> list[Event]:
    """Sells exactly the points that are needed."""
    player = world.players[seat]
    needed = points_to_sell(player, price)
    events = [sell(world, seat, needed)] if needed else []
    player.florins -= price
    return events


def sell(world: World, seat: int, count: int) -> Event:
    player = world.players[seat]
    player.score(Source.SOLD, -count)
    player.florins += count * POINT_PRICE
    text = f"{who(seat)} sold {points(count)} for {florins(count * POINT_PRICE)}."
    return Event("sold", text, {"points": count}, spot=f"points-{seat}")
