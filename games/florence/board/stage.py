"""The head of the board: the round, what is on sale, and where each player stands."""

from dataclasses import dataclass
from typing import NamedTuple

from games.florence.board.desk import Desk, Proposal
from games.florence.board.ordering import Ordering
from games.florence.board.standings import Standing, standings_of
from games.florence.board.wanting import Wanted, wanted
from games.florence.rules import bidding
from games.florence.rules.components import (
    BOX,
    BUILDER,
    JESTER,
    LANDSCAPES,
    MOST_BUILDERS,
    PRESTIGE,
    RECRUITING,
)
from games.florence.rules.principality import BUILDERS_TO_TOUCH
from games.florence.rules.purse import points_to_sell
from games.florence.rules.view import Task, View
from games.florence.rules.wording import STACK_NAMES, points
from games.florence.rules.world import Phase, Sale, World
from games.kit import Press, counted

_OPENING_BID = BOX.auction.opening_bid
_PRICES = [level.building_cost for level in BOX.builder_levels]
EFFECTS = {
    **{
        kind: f"Covers {tile.squares} squares. Adds {BOX.work_value.landscape} to a work that wants one; "
        f"each further {kind} scores {BOX.points.repeat_landscape}."
        for kind, tile in LANDSCAPES.items()
    },
    JESTER: f"Adds {BOX.work_value.per_jester} to each of your later works.",
    BUILDER: f"With one, buildings cost {_PRICES[1]}. With {BUILDERS_TO_TOUCH}, they may touch. "
    f"With {MOST_BUILDERS}, they cost {_PRICES[-1] or 'nothing'}.",
    PRESTIGE: f"Look at {BOX.game.cards_drawn} and keep one, which may score at the end.",
    RECRUITING: "Takes a profession from another player’s table, whenever you like.",
}


class Headline(NamedTuple):
    icon: str
    title: str
    text: str
    price: int | None = None
    next_price: int | None = None


class Lot(NamedTuple):
    stack: str
    icon: str
    left: int
    sale: Sale | None
    is_running: bool
    press: Press | None
    why_not: str
    wanted: Wanted | None
    label: str = ""
    """For a press that drafts a standing order."""
    mark: str = ""


@dataclass(frozen=True)
class Stage:
    title: str
    headline: Headline
    wanted: Wanted | None
    """Of the thing in the headline."""
    standings: list[Standing]
    lots: list[Lot]
    shows_lots: bool
    warning: tuple[str, str] | None
    """The facts, and what follows from them."""
    proposal: Proposal | None


def stage_of(desk: Desk, ordering: Ordering | None = None) -> Stage:
    view = desk.view
    lots = [_lot(desk, stack) for stack in BOX.auction.stacks]
    picked = next((lot.stack for lot in lots if lot.press and lot.press.picked), None)
    if ordering:
        lots = [_with_orders(lot, view, ordering) for lot in lots]
    proposal = warning = None
    if picked:
        doing = "Buy a {} for {}" if len(bidding.still_in(desk.world)) == 1 else "Open the {} at {}"
        label = doing.format(STACK_NAMES[picked], _OPENING_BID)
        proposal = Proposal(label, f"open {picked}", desk.caution(_OPENING_BID))
    if desk.task is Task.OPEN and not desk.order:
        warning = _warning(desk, _OPENING_BID)
    elif desk.task is Task.BID and view.auction and not desk.order:
        warning = _warning(desk, view.auction.next_price)

    on_sale = picked or (view.auction.stack if view.auction else None)
    titles = {Phase.SETUP: "Before the first round", Phase.AUCTION: "The auction"}
    return Stage(
        title=titles.get(view.phase, "The actions"),
        headline=_on_sale(picked, _OPENING_BID) if picked else _headline(view, desk.world),
        wanted=wanted(desk, on_sale) if on_sale else None,
        standings=standings_of(desk),
        lots=lots,
        shows_lots=view.phase is not Phase.ACTIONS or bool(ordering and (ordering.advice or ordering.marks)),
        warning=warning,
        proposal=proposal,
    )


def _lot(desk: Desk, stack: str) -> Lot:
    view, is_opening = desk.view, desk.task is Task.OPEN
    why_not = bidding.why_not_open(desk.world, desk.seat, stack) if is_opening else ""
    left, sale = desk.world.left_in(stack), view.sales.get(stack)
    return Lot(
        stack=stack,
        icon=_icon(stack),
        left=left,
        sale=sale,
        is_running=bool(view.auction and view.auction.stack == stack),
        press=desk.toggle("open", stack) if is_opening and not why_not else None,
        why_not=why_not if left and not sale else "",
        wanted=wanted(desk, stack) if left else None,
    )


def _with_orders(lot: Lot, view: View, ordering: Ordering) -> Lot:
    """In the action phase, the orders are for the next round, when every stack is for sale again."""
    press, label = ordering.taps.get(lot.stack) or (lot.press, "")
    sale = None if view.phase is Phase.ACTIONS else lot.sale
    if label:
        label += ": on sale." if lot.is_running else f": {lot.left} left."
        label += f" {lot.wanted.words}" if lot.wanted else ""
    return lot._replace(sale=sale, press=press, label=label, mark=ordering.marks.get(lot.stack, ""))


def _icon(stack: str) -> str:
    return "prestige-card" if stack == PRESTIGE else stack


def _warning(desk: Desk, price: int) -> tuple[str, str] | None:
    sold = points_to_sell(desk.me, price)
    if not sold:
        return None
    outcome = f"Winning at {price} would sell {sold} of your {counted(desk.me.points, 'prestige point')}."
    return f"You have {desk.me.florins} florins.", outcome


def _on_sale(stack: str, price: int, next_price: int | None = None) -> Headline:
    return Headline(_icon(stack), f"A {STACK_NAMES[stack]}", EFFECTS[stack], price, next_price)


def _headline(view: View, world: World) -> Headline:
    if view.phase is Phase.SETUP:
        return Headline("profession", "Professions", "Everyone chooses at once, and in secret.")
    if view.auction:
        return _on_sale(view.auction.stack, view.auction.price, view.auction.next_price)
    if view.phase is not Phase.AUCTION:
        best = world.best_work
        reward = f"The round’s best scores {points(BOX.points.best_work)}."
        return Headline("prestige", f"Best work so far: {best}" if best else "No work yet", reward)
    if just_sold := view.unplaced or (PRESTIGE if any(player.drawing for player in view.players) else None):
        return _on_sale(just_sold, view.sales[just_sold].price)._replace(
            title=f"Sold: a {STACK_NAMES[just_sold]}"
        )
    return Headline("florin", "The next auction", "Each stack sells once a round, and each player buys once.")
