"""Leaves orders for placing, the factory, commissions and equipment. It shops and constructs by hand."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement

from msgspec.structs import replace

from games.bargello.bot.equipment import equipment_values
from games.bargello.bot.forecast import Forecast
from games.bargello.bot.outlook import outlook
from games.bargello.bot.placing import POPULARITY
from games.bargello.bot.position import Position, position_of
from games.bargello.bot.targets import colours_by_demand, in_turn, targets_of
from games.bargello.orders.commissions import DrawOrder
from games.bargello.orders.factory import DropOrder, PickOrder
from games.bargello.orders.placing import PlaceOrder
from games.bargello.orders.ranked import Ranked
from games.bargello.orders.timing import is_last_round, still_to_act, unplaced
from games.bargello.orders.upgrading import UpgradeOrder
from games.bargello.orders.wishes import Wish
from games.bargello.rules.components import BOX, COLOURS, COMMISSIONS, EQUIPMENT, Colour
from games.bargello.rules.threads import End
from games.bargello.rules.view import View
from games.bargello.rules.world import Area, Phase, area_of, empty_spaces
from games.kit.orders import StandingOrder

FALLBACKS = 4


def orders_for(view: View, standing: Mapping[str, StandingOrder[View]]) -> list[str]:
    return [order.text for order in _orders(view) if order != standing.get(order.key)]


def _orders(view: View) -> Iterator[Ranked]:
    now = position_of(view)
    if still_to_act(view, Area.FACTORY) and view.phase is Phase.EXECUTION:
        yield PickOrder(view.round, _wishes(now))
    if unplaced(view):
        yield _placing(now)
    elif not (is_last_round(view) or any(still_to_act(view, area) for area in (Area.SHOP, Area.WORKSHOP))):
        yield _placing(position_of(_restocked(view)))
    if DrawOrder.open_rounds(view) and (view.commission_deck or view.commission_pile):
        yield _drawing(now)
    if UpgradeOrder.open_rounds(view):
        yield _upgrading(now)
    if DropOrder.open_rounds(view):
        yield DropOrder(None, tuple(dict.fromkeys(_lacking(now)))[:2])


def _restocked(view: View) -> View:
    """The next round, as far as it can be foreseen."""
    return replace(
        view,
        round=view.round + 1,
        phase=Phase.SELECTION,
        workers={},
        acting=None,
        shop=dict.fromkeys(COLOURS, BOX.threads.shop_per_colour),
        waiting={colour: view.waiting[colour] + view.shop[colour] for colour in COLOURS},
    )


def _placing(position: Position) -> PlaceOrder:
    """The bot's best plan with its scarcest area first, and then the best substitutes."""
    view, forecast = position.view, Forecast(position)
    room = Counter(map(area_of, empty_spaces(len(view.players), view.workers)))
    placed = [area_of(space) for space, seat in view.workers.items() if seat == position.seat]

    def value(areas: Sequence[Area]) -> int:
        return forecast.value([*placed, *areas])

    plans = combinations_with_replacement(Area, unplaced(view))
    best = max((plan for plan in plans if Counter(plan) <= room), key=value)
    ranked = sorted(best, key=lambda area: -POPULARITY[area] * best.count(area) / room[area])

    def as_substitute(area: Area) -> int:
        return sum(
            value([*best[:place], area, *best[place + 1 :]])
            for place in range(len(best))
            if best[place] is not area
        ) // max(1, len(best) - best.count(area))

    ranked += sorted(room, key=as_substitute, reverse=True)[:FALLBACKS]
    return PlaceOrder(view.round, tuple(area.value for area in ranked), len(best))


def _lacking(position: Position) -> list[Colour]:
    tray, tools = tuple(position.bench.tray), position.bench.tools
    for target, _ in in_turn(targets_of(position), tray, tools):
        return list(target.footing(tray, tools).missing)
    return []


def _wishes(position: Position) -> tuple[str, ...]:
    """What the next tapestry lacks goes to the end that it is begun at, and all else to the other."""
    tray, tools, targets = tuple(position.bench.tray), position.bench.tools, targets_of(position)
    lacking: Sequence[Colour] = ()
    end = End.RIGHT
    for target, _ in in_turn(targets, tray, tools, BOX.threads.shop_take):
        end = min(End, key=lambda each: target.footing(tray, tools, each).short)
        lacking = target.footing(tray, tools, end).missing
        break
    colours = dict.fromkeys([*lacking, *colours_by_demand(targets, tray, tools)])
    return tuple(str(Wish(colour, end if colour in lacking else end.other)) for colour in colours)


def _drawing(position: Position) -> DrawOrder:
    """A discard comes ahead of the deck if it beats most of the cards that might be drawn."""
    made, held = position.player.tapestries, position.secrets.commissions
    cards = [card for card in COMMISSIONS if card not in held]
    cards.sort(key=lambda card: -outlook([card], made, position.to_come))
    sought = len(cards) // 3
    return DrawOrder(None, (*cards[:sought], "deck", "each", *cards[sought:]))


def _upgrading(position: Position) -> UpgradeOrder:
    view = position.view
    owned = {card for player in view.players for card in player.equipment}
    everything = replace(view, upgrades=[card for card in EQUIPMENT if card not in owned])
    values = equipment_values(position._replace(view=everything))
    return UpgradeOrder(None, tuple(sorted(values, key=values.__getitem__, reverse=True)))
