"""The notation of orders. What it reads may be half made, as it is while a player puts it together."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from games.florence.orders.landscapes import plan_text
from games.florence.orders.opening import DECLINE, opening_text
from games.florence.orders.prospect import Prospect
from games.florence.rules.components import BOX, LANDSCAPES
from games.florence.rules.principality import GRID
from games.florence.rules.wording import STACK_NAMES
from games.kit import IllegalMove, Move
from games.kit.orders import ORDER, after_order

SYNONYMS = {
    **dict.fromkeys(("bid", "bid up to", "raise", "raise to", "up to", "max"), "limit"),
    **dict.fromkeys(("put", "if i win"), "place"),
}

_OTHERS = "others"
_SPELLINGS = {
    **dict.fromkeys(("other", "rest", "all", "everything"), _OTHERS),
    **dict.fromkeys(("a", "the", "and", "or", "then", "else", "otherwise", "florins", "stacks", "cards"), ""),
    **dict.fromkeys(("my", "fl"), ""),
    **{f"{stack}s": stack for stack in STACK_NAMES},
}
_LIMITED = {**STACK_NAMES, _OTHERS: _OTHERS}
_STEP = BOX.auction.increment


class LimitsDraft(NamedTuple):
    limits: Mapping[str, int]
    is_wide: bool = True
    """Its editor shows every stack. The verb "limits" keeps it so while only one is named."""

    @property
    def text(self) -> str:
        return self._written("limits" if self.is_wide else "limit")

    @property
    def order(self) -> str:
        return self._written("limit") if self.limits else ""

    def having(self, stack: str, most: int | None) -> "LimitsDraft":
        limits = {each: most if each == stack else self.limits.get(each) for each in STACK_NAMES}
        kept = {each: amount for each, amount in limits.items() if amount is not None}
        return LimitsDraft(kept, self.is_wide or len(kept) != 1)

    def _written(self, verb: str) -> str:
        return " ".join([ORDER, verb, *(f"{stack} {most}" for stack, most in self.limits.items())])


class OpeningDraft(NamedTuple):
    stacks: tuple[str, ...] = ()
    declines: bool = False

    @property
    def text(self) -> str:
        return opening_text(self.stacks, self.declines)

    def toggled(self, stack: str) -> "OpeningDraft":
        others = tuple(each for each in self.stacks if each != stack)
        return self._replace(stacks=others if stack in self.stacks else (*others, stack))


class PlanDraft(NamedTuple):
    kind: str = ""
    squares: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return plan_text(self.kind, self.squares)


Draft: TypeAlias = LimitsDraft | OpeningDraft | PlanDraft


def draft_in(text: str, prospect: Prospect) -> Draft | None:
    """None for anything but the start of an order."""
    try:
        return read_draft(after_order(text, SYNONYMS), prospect)
    except IllegalMove:
        return None


def read_draft(move: Move, prospect: Prospect) -> Draft:
    """Reads to the end of the move."""
    move.respell(_SPELLINGS)
    match move.verb:
        case "limit" | "limits":
            limits = _limits(move, prospect)
            return LimitsDraft(limits, move.verb == "limits" or len(limits) != 1)
        case "pass":
            limits = _for_each_stack(dict.fromkeys(_passed_on(move, prospect), 0), prospect)
            return LimitsDraft(limits, len(limits) != 1)
        case "open":
            return _opening(move)
        case "decline":
            move.end()
            return OpeningDraft(declines=True)
        case "place":
            return _plan(move)
    raise IllegalMove("After “order”, write “limit”, “open”, “place” or “cancel”.")


def _limits(move: Move, prospect: Prospect) -> dict[str, int]:
    limits: dict[str, int] = {}
    move.skip("to", "of", "at")
    while move.peek():
        stacks, most = _one_limit(move, prospect, is_first=not limits)
        if twice := next((stack for stack in stacks if stack in limits), None):
            raise IllegalMove(f"“{twice}” is given two limits.")
        limits |= dict.fromkeys(stacks, most)
    return _for_each_stack(limits, prospect)


def _for_each_stack(limits: dict[str, int], prospect: Prospect) -> dict[str, int]:
    if _OTHERS in limits:
        limits = dict.fromkeys(prospect.open_stacks(), limits[_OTHERS]) | limits
    return {stack: limits[stack] for stack in STACK_NAMES if stack in limits}


def _one_limit(move: Move, prospect: Prospect, is_first: bool) -> tuple[list[str], int]:
    """Stacks and then an amount, or "900 for the jester", or at the start a bare amount.

    "900 jester" is for the jester: commas are not read, and it must not become a bid in another auction.
    """
    if _at_amount(move):
        most = _amount(move)
        if is_first and (move.peek() in (None, _OTHERS) or _at_amount(move)):
            return [_running_stack(prospect, most)], most
        move.skip("for", "on")
        if not move.peek() or _at_amount(move):
            raise IllegalMove(f"Name the stack for each limit: “{ORDER} limit jester 900 builder 500”.")
        stacks = [move.one_of(_LIMITED, "a stack")]
        move.skip(*stacks)
        return stacks, most

    stacks = []
    move.skip("for", "on")
    while not stacks or (move.peek() and not _at_amount(move)):
        stacks.append(move.one_of(_LIMITED, "a stack"))
        move.skip("up", "to", "at")
    return stacks, _amount(move)


def _passed_on(move: Move, prospect: Prospect) -> list[str]:
    move.skip("on")
    stacks = []
    while move.peek():
        stacks.append(move.one_of(_LIMITED, "a stack"))
    return stacks or [_running_stack(prospect, 0)]


def _running_stack(prospect: Prospect, most: int) -> str:
    if prospect.view.auction is None:
        raise IllegalMove(f"No auction is running, so name the stack: “{ORDER} limit jester {most}”.")
    return prospect.view.auction.stack


def _at_amount(move: Move) -> bool:
    return move.at_number() or move.peek() == "pass"


def _amount(move: Move) -> int:
    most = 0 if move.keyword("pass") else move.number("the most to bid")
    if most < 0 or most % _STEP:
        raise IllegalMove(f"A limit is a multiple of {_STEP}, or 0 to pass, so not {most}.")
    return most


def _opening(move: Move) -> OpeningDraft:
    names = {**STACK_NAMES, DECLINE: DECLINE}
    ranked = move.each_once(names, "a stack") if move.peek() else []
    if DECLINE in ranked[:-1]:
        raise IllegalMove("Declining ends your auctions for the round, so “decline” must come last.")
    return OpeningDraft(tuple(each for each in ranked if each != DECLINE), DECLINE in ranked)


def _plan(move: Move) -> PlanDraft:
    kind = move.one_of({kind: kind for kind in LANDSCAPES}, "a landscape") if move.peek() else ""
    move.skip("place", "put", "it", "at", "on")
    return PlanDraft(kind, GRID.read(move) if move.peek() else ())
