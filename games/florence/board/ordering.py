"""Standing orders on the board: tapping the stacks to give them, and the marks that they leave."""

from dataclasses import dataclass
from typing import NamedTuple

from games.florence.board.desk import Desk
from games.florence.orders.drafts import LimitsDraft, OpeningDraft
from games.florence.orders.editing import limit_draft, raised
from games.florence.orders.limits import FIRST_RAISE, Limit
from games.florence.orders.opening import Opening
from games.florence.orders.prospect import Prospect
from games.florence.rules.view import Task
from games.florence.rules.wording import STACK_NAMES
from games.kit import Aside, Press, lower_first

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")


class Tap(NamedTuple):
    press: Press
    label: str


@dataclass(frozen=True)
class Ordering:
    taps: dict[str, Tap]
    marks: dict[str, str]
    """Both by stack."""
    advice: str
    """While an order for the stacks is being drafted."""
    warnings: list[str]
    aside: Aside | None


def ordering_of(desk: Desk) -> Ordering | None:
    """None unless there are auctions that the reader can give orders for."""
    prospect, draft = desk.prospect, desk.order
    if prospect is None or prospect.why_no_orders():
        return None
    limits = {order.stack: order.most for order in desk.standing if isinstance(order, Limit)}
    ranked = next((order.left(prospect) for order in desk.standing if isinstance(order, Opening)), [])
    taps, advice, costs, aside = {}, "", {}, None

    if isinstance(draft, OpeningDraft):
        taps, ranked = _ranking(draft, prospect), list(draft.stacks)
        advice = f"Tap the stacks to open in round {prospect.round}, the best first."
        costs = {"Opening": Opening.given(prospect, draft.stacks, draft.declines).cost(prospect)}
    elif isinstance(draft, LimitsDraft):
        taps = _raising(draft, prospect, limits)
        limits |= draft.limits
        advice = f"Tap a stack to raise your limit for round {prospect.round}."
        drafted = (Limit.given(prospect, stack, most) for stack, most in draft.limits.items())
        costs = {each.stack.capitalize(): each.cost(prospect) for each in drafted}
    elif desk.task in (None, Task.BID):
        taps = _starting(prospect, limits) if limits or ranked or not prospect.is_ahead else {}
        if desk.task is Task.BID and prospect.running:
            aside = Aside("Limit…", "", taps[prospect.running.stack].press.text)

    warnings = [f"{what}: {lower_first(cost)}" for what, cost in costs.items() if cost]
    return Ordering(taps, _marks(limits, ranked), advice, warnings, aside)


def _starting(prospect: Prospect, limits: dict[str, int]) -> dict[str, Tap]:
    return {
        stack: Tap(
            Press(_first_draft(prospect, stack, limits).text), f"Set a limit for the {STACK_NAMES[stack]}"
        )
        for stack in prospect.open_stacks()
    }


def _first_draft(prospect: Prospect, stack: str, limits: dict[str, int]) -> LimitsDraft:
    return (
        LimitsDraft({stack: limits[stack]}, is_wide=False)
        if stack in limits
        else limit_draft(prospect, stack)
    )


def _raising(draft: LimitsDraft, prospect: Prospect, limits: dict[str, int]) -> dict[str, Tap]:
    taps = {}
    for stack in prospect.open_stacks():
        if stack in draft.limits:
            after = raised(draft, stack, prospect) or draft
        else:
            after = draft.having(stack, _first_draft(prospect, stack, limits).limits[stack])
        press = Press(after.text, picked=bool(draft.limits.get(stack)))
        taps[stack] = Tap(press, f"Raise your limit for the {STACK_NAMES[stack]}")
    return taps


def _ranking(draft: OpeningDraft, prospect: Prospect) -> dict[str, Tap]:
    return {
        stack: Tap(
            Press(draft.toggled(stack).text, picked=stack in draft.stacks), f"Rank the {STACK_NAMES[stack]}"
        )
        for stack in prospect.open_stacks()
    }


def _marks(limits: dict[str, int], ranked: list[str]) -> dict[str, str]:
    places = dict(zip(ranked, _PLACES, strict=False))
    amounts = {
        stack: f"≤\N{NO-BREAK SPACE}{most}" if most >= FIRST_RAISE else "pass"
        for stack, most in limits.items()
    }
    return {
        stack: " · ".join(filter(None, [places.get(stack), amounts.get(stack)])) for stack in places | amounts
    }
