"""The orders, joined to the kit."""

from collections.abc import Sequence

from games.florence.orders.drafts import SYNONYMS, LimitsDraft, OpeningDraft, PlanDraft, draft_in, read_draft
from games.florence.orders.editing import editor_of, limit_draft
from games.florence.orders.landscapes import Plan, plannable, why_no_plan
from games.florence.orders.limits import Limit
from games.florence.orders.opening import Opening
from games.florence.orders.prospect import Prospect
from games.florence.rules.principality import places, read_place
from games.florence.rules.view import View
from games.florence.rules.wording import STACK_NAMES
from games.kit import IllegalMove, Move
from games.kit.orders import Editor, Orders, StandingOrder, Starter


class FlorenceOrders(Orders[View]):
    order_types = (Limit, Opening, Plan)
    synonyms = SYNONYMS

    def read(self, move: Move, view: View) -> Sequence[StandingOrder[View]]:
        prospect = Prospect.of(view)
        if move.verb != "place":
            _refuse(prospect.why_no_orders())
        draft = read_draft(move, prospect)
        if isinstance(draft, LimitsDraft):
            return _limits(draft, prospect)
        return [_plan(draft, prospect) if isinstance(draft, PlanDraft) else _opening(draft, prospect)]

    def starters(self, view: View) -> Sequence[Starter]:
        if view.seat is None:
            return []
        prospect, starters = Prospect.of(view), []
        stacks = [] if prospect.why_no_orders() else prospect.open_stacks()
        if prospect.running and (stack := prospect.running.stack) in stacks:
            draft = limit_draft(prospect, stack)
            starters.append(Starter(f"A limit for the {STACK_NAMES[stack]}", draft.text, draft.order))
            stacks.remove(stack)
        if stacks:
            example = f"{limit_draft(prospect, stacks[0]).order}{' others 0' * (not prospect.running)}"
            starters += [
                Starter(f"Limits for round {prospect.round}", LimitsDraft({}).text, example),
                Starter("What to open", OpeningDraft().text, OpeningDraft(tuple(stacks[:3])).text),
            ]
        if kinds := plannable(prospect):
            example = PlanDraft(kinds[-1], places(prospect.me, kinds[-1])[0]).text
            starters.append(Starter("Where a landscape goes", PlanDraft().text, example))
        return starters

    def editor(self, draft: str, view: View) -> Editor | None:
        prospect = Prospect.of(view)
        found = draft_in(draft, prospect)
        return None if found is None else editor_of(found, prospect)


def _limits(draft: LimitsDraft, prospect: Prospect) -> list[Limit]:
    if not draft.limits:
        raise IllegalMove("Name each stack and the most to bid for it: “order limit jester 900 others 0”.")
    for stack in draft.limits:
        _refuse(prospect.why_closed(stack))
    return [Limit.given(prospect, stack, most) for stack, most in draft.limits.items()]


def _opening(draft: OpeningDraft, prospect: Prospect) -> Opening:
    if not (draft.stacks or draft.declines):
        raise IllegalMove("Name the stacks to open, the best first: “order open jester builder decline”.")
    order = Opening.given(prospect, draft.stacks, draft.declines)
    if not (order.declines or order.left(prospect)):
        _refuse(prospect.why_closed(draft.stacks[0]))
    return order


def _plan(draft: PlanDraft, prospect: Prospect) -> Plan:
    if not draft.squares:
        raise IllegalMove("Name the landscape and its squares: “order place park d1 d2 e1”.")
    _refuse(why_no_plan(prospect, draft.kind))
    return Plan(read_place(prospect.me, draft.kind, Move(" ".join(["place", *draft.squares]))))


def _refuse(reason: str) -> None:
    if reason:
        raise IllegalMove(reason)
