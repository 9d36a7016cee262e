"""The controls for each kind of draft."""

from games.florence.orders.drafts import Draft, LimitsDraft, OpeningDraft, PlanDraft
from games.florence.orders.landscapes import plannable
from games.florence.orders.limits import next_bid
from games.florence.orders.prospect import Prospect
from games.florence.rules.components import BOX
from games.florence.rules.wording import STACK_NAMES
from games.kit.orders import Chip, Chips, Control, Editor, Ranking, Stepper

_STEP = BOX.auction.increment
_JUMPS = (200, 400, 600)
"""How far above the next bid the ready-made limits lie."""


def editor_of(draft: Draft, prospect: Prospect) -> Editor:
    draft = up_to_date(draft, prospect)
    if isinstance(draft, PlanDraft):
        return _plan(draft, prospect)
    if reason := prospect.why_no_orders():
        return Editor("Orders for the auctions", (), hint=reason)
    if isinstance(draft, OpeningDraft):
        return _opening(draft, prospect)
    return _limits(draft, prospect) if draft.is_wide else _one_limit(draft, prospect)


def up_to_date(draft: Draft, prospect: Prospect) -> Draft:
    """Without the stacks that have gone, which may happen while the player is thinking."""
    if isinstance(draft, OpeningDraft):
        return draft._replace(stacks=tuple(each for each in draft.stacks if not prospect.why_closed(each)))
    if isinstance(draft, LimitsDraft) and draft.is_wide:
        return _widened(draft, prospect)
    return draft


def limit_draft(prospect: Prospect, stack: str) -> LimitsDraft:
    """Where the editor for one stack starts: at the next bid, if the seat can make it."""
    price = next_bid(prospect, stack)
    return LimitsDraft({stack: price if price <= prospect.means else 0}, is_wide=False)


def raised(draft: LimitsDraft, stack: str, prospect: Prospect) -> LimitsDraft | None:
    """One step up, missing out the amounts that could only pass. None at the end of the seat's means."""
    most = max(draft.limits.get(stack, 0) + _STEP, next_bid(prospect, stack))
    return draft.having(stack, most) if most <= prospect.means else None


def _widened(draft: LimitsDraft, prospect: Prospect) -> LimitsDraft:
    return LimitsDraft(
        {stack: most for stack, most in draft.limits.items() if not prospect.why_closed(stack)}
    )


def _stepper(label: str, draft: LimitsDraft, stack: str, prospect: Prospect) -> Stepper:
    """The steps are: not set, pass, the next bid, and on by the increment."""
    most = draft.limits.get(stack)
    if most is None:
        passing = draft.having(stack, 0)
        return Stepper(label, "–", passing.text, (raised(draft, stack, prospect) or passing).text)
    more = raised(draft, stack, prospect)
    if most:
        less = draft.having(stack, most - _STEP if most > next_bid(prospect, stack) else 0).text
    else:
        less = draft.having(stack, None).text if draft.is_wide else ""
    return Stepper(label, str(most or "Pass"), less, more.text if more else "")


def _one_limit(draft: LimitsDraft, prospect: Prospect) -> Editor:
    [(stack, most)] = draft.limits.items()
    jumps = [next_bid(prospect, stack) + jump for jump in _JUMPS]
    amounts = [0, *(each for each in jumps if each <= prospect.means)]
    chips = [Chip(str(each or "Pass"), draft.having(stack, each).text, each == most) for each in amounts]
    controls = (
        _stepper("Bid for me up to", draft, stack, prospect),
        Chips("", [*chips, Chip("Other stacks", _widened(draft, prospect).text)]),
    )
    return Editor(f"A limit for the {STACK_NAMES[stack]}", controls, draft.order)


def _limits(draft: LimitsDraft, prospect: Prospect) -> Editor:
    stacks, passing = prospect.open_stacks(), draft
    for stack in stacks:
        passing = passing.having(stack, draft.limits.get(stack, 0))
    rest = Chip("Pass on the others" if draft.limits else "Pass on all", passing.text)
    controls: list[Control] = [_stepper(stack.capitalize(), draft, stack, prospect) for stack in stacks]
    if passing != draft:
        controls.append(Chips("", [rest]))
    hint = "Say how high to bid for each. A stack that you leave blank stays as it is."
    return Editor(f"Limits for round {prospect.round}", controls, draft.order, hint)


def _opening(draft: OpeningDraft, prospect: Prospect) -> Editor:
    unranked = [stack for stack in prospect.open_stacks() if stack not in draft.stacks]
    endings = [
        Chip(label, draft._replace(declines=declines).text, declines == draft.declines)
        for label, declines in (("Ask me", False), ("Decline", True))
    ]
    controls = (
        Ranking.of(
            "", draft.stacks, str.capitalize, lambda stacks: draft._replace(stacks=tuple(stacks)).text
        ),
        Chips("Add", [Chip(stack.capitalize(), draft.toggled(stack).text) for stack in unranked]),
        Chips("If they have all gone" if draft.stacks else "With no stack ranked", endings),
    )
    order = draft.text if draft.stacks or draft.declines else ""
    return Editor(f"What to open in round {prospect.round}", controls, order, "Pick stacks, the best first.")


def _plan(draft: PlanDraft, prospect: Prospect) -> Editor:
    chips = [
        Chip(kind.capitalize(), PlanDraft(kind).text, kind == draft.kind) for kind in plannable(prospect)
    ]
    hint = f"Put the {draft.kind} down on your principality." if draft.kind else "Pick a landscape."
    order = draft.text if draft.squares else ""
    return Editor("Where a landscape goes", (Chips("If I win a", chips),), order, hint)
