"""Opening the first stack of a ranking that is still to be had."""

from collections.abc import Sequence

from games.florence.orders.prospect import Prospect
from games.florence.rules.components import BOX
from games.florence.rules.view import Task, View
from games.florence.rules.wording import STACK_NAMES, points
from games.kit import Decision
from games.kit.orders import ORDER, Lapse, Play, StandingOrder, Stop

DECLINE = "decline"

_OPENING_BID = BOX.auction.opening_bid


def opening_text(stacks: Sequence[str], declines: bool) -> str:
    return " ".join([ORDER, "open", *stacks, *[DECLINE] * declines])


class Opening(StandingOrder[View], frozen=True, tag="open"):
    """It stands after it has opened, since an opener who is outbid opens again."""

    round: int
    stacks: tuple[str, ...]
    declines: bool
    """Once they have all gone."""
    sells: int
    """The points that its owner was told that the opening bid could sell."""

    @classmethod
    def given(cls, prospect: Prospect, stacks: Sequence[str], declines: bool) -> "Opening":
        return cls(prospect.round, tuple(stacks), declines, prospect.points_sold_at(_OPENING_BID))

    @property
    def key(self) -> str:
        return "open"

    @property
    def text(self) -> str:
        return opening_text(self.stacks, self.declines)

    def left(self, prospect: Prospect) -> list[str]:
        return [
            stack for stack in self.stacks if prospect.round < self.round or not prospect.why_closed(stack)
        ]

    def describe(self, view: View) -> str:
        prospect = Prospect.of(view)
        turn = f"When you are to open{prospect.when(self.round)}"
        running = view.auction and view.auction.stack
        names = [f"the {STACK_NAMES[stack]}" for stack in self.left(prospect) if stack != running]
        if not names:
            then = "declines: you buy nothing" if self.declines else "asks you, as no other stack is ranked"
            return f"{turn}, {then}."
        choices = ", else ".join(
            [f"opens {names[0]} at {_OPENING_BID}", *names[1:], *["declines"] * self.declines]
        )
        return f"{turn}, {choices}. {self.cost(prospect)}".strip()

    def cost(self, prospect: Prospect) -> str:
        """Empty if the florins cover it."""
        sold = prospect.points_sold_at(_OPENING_BID)
        if prospect.means < _OPENING_BID:
            return f"You cannot pay {_OPENING_BID} at present."
        if sold > self.sells:
            return f"As things stand it will stop, rather than sell {points(sold)}."
        return f"Winning at {_OPENING_BID} would sell {points(sold)}." if sold else ""

    def review(self, view: View) -> Stop | Lapse | None:
        prospect = Prospect.of(view)
        if prospect.is_done_with(self.round):
            return Lapse("Your order to open is no longer needed.")
        # Whoever is still in the running auction may win it, and never have to open.
        if self.declines or prospect.running or self.left(prospect):
            return None
        reasons = " ".join(map(prospect.why_closed, self.stacks))
        return Stop(f"Nothing that you ranked is left to open. {reasons}")

    def answer(self, view: View, decision: Decision) -> Play[View] | Stop | None:
        prospect = Prospect.of(view)
        if view.round != self.round or prospect.task is not Task.OPEN:
            return None
        stack = next(iter(self.left(prospect)), None)
        if stack is None:
            return Play(DECLINE, "Declined, and bought nothing this round.") if self.declines else None
        name = STACK_NAMES[stack]
        if (sold := prospect.points_sold_at(_OPENING_BID)) > self.sells:
            return Stop(
                f"Opening the {name} could now sell {points(sold)}, more than your order allowed for."
            )
        return Play(f"open {stack}", f"Opened the {name} at {_OPENING_BID}.", self)
