"""Bidding up to a limit, one raise at a time, exactly as a player would by hand."""

from collections.abc import Mapping

from games.florence.orders.prospect import Prospect
from games.florence.rules.components import BOX
from games.florence.rules.purse import POINT_PRICE
from games.florence.rules.view import Task, View
from games.florence.rules.wording import STACK_NAMES, points
from games.kit import Decision
from games.kit.orders import ORDER, Lapse, Play, StandingOrder, Stop

FIRST_RAISE = BOX.auction.opening_bid + BOX.auction.increment


def bid_within(limits: Mapping[str, int], view: View) -> str | None:
    """The seat's move in the running auction. None unless it is to bid and has a limit for that stack.

    A seat is asked only if it can raise, so the limit is all there is to check.
    """
    if view.seat is None or view.players[view.seat].task is not Task.BID:
        return None
    assert view.auction is not None
    limit, price = limits.get(view.auction.stack), view.auction.next_price
    if limit is None:
        return None
    return f"bid {price}" if price <= limit else "pass"


def next_bid(prospect: Prospect, stack: str) -> int:
    """The least that the seat could next bid for the stack."""
    auction = prospect.running
    if auction is None or auction.stack != stack:
        return FIRST_RAISE
    return auction.next_price + BOX.auction.increment * (auction.leader == prospect.seat)


class Limit(StandingOrder[View], frozen=True, tag="limit"):
    round: int
    stack: str
    most: int
    sells: int
    """The points that its owner was told that winning could sell."""

    @classmethod
    def given(cls, prospect: Prospect, stack: str, most: int) -> "Limit":
        bids = most >= next_bid(prospect, stack)
        return cls(prospect.round, stack, most, prospect.points_sold_at(most) if bids else 0)

    @property
    def key(self) -> str:
        return f"limit {self.stack}"

    @property
    def text(self) -> str:
        return f"{ORDER} limit {self.stack} {self.most}"

    def describe(self, view: View) -> str:
        prospect = Prospect.of(view)
        thing = f"the {STACK_NAMES[self.stack]}{prospect.when(self.round)}"
        if self.most < FIRST_RAISE:
            return f"Passes on {thing}."
        if prospect.round == self.round and self.most < next_bid(prospect, self.stack):
            return f"Passes on {thing}, as your next bid would be over {self.most}."
        return f"Bids up to {self.most} for {thing}. {self.cost(prospect)}".strip()

    def cost(self, prospect: Prospect) -> str:
        """Empty if the florins cover it."""
        if self.most < next_bid(prospect, self.stack):
            return ""
        highest, sold = min(self.most, prospect.means), prospect.points_sold_at(self.most)
        if sold > self.sells:
            return f"It stops above {self._covered(prospect)}, rather than sell {self._too_many}."
        if highest < self.most:
            selling = f", which would sell {points(sold)}" if sold else ""
            return f"You can pay only {highest}{selling}."
        return f"Winning at {highest} would sell {points(sold)}." if sold else ""

    def review(self, view: View) -> Lapse | None:
        prospect, name = Prospect.of(view), STACK_NAMES[self.stack]
        if view.round == self.round and prospect.has_bought(self.stack):
            return Lapse(f"You won the {name} for {view.sales[self.stack].price}.")
        is_closed = prospect.round == self.round and prospect.why_closed(self.stack)
        if is_closed or prospect.is_done_with(self.round):
            return Lapse(f"Your limit for the {name} is no longer needed.")
        return None

    def answer(self, view: View, decision: Decision) -> Play[View] | Stop | None:
        move = bid_within({self.stack: self.most}, view) if view.round == self.round else None
        if move is None or view.auction is None:
            return None
        name, price = STACK_NAMES[self.stack], view.auction.next_price
        if move == "pass":
            return Play(move, f"Passed on the {name} at {view.auction.price}.")
        if (sold := Prospect.of(view).points_sold_at(price)) > self.sells:
            allowed = f"only {self.sells}" if self.sells else "none"
            return Stop(
                f"Winning the {name} at {price} would now sell {points(sold)}, "
                f"and your limit of {self.most} allowed for {allowed}."
            )
        return Play(move, f"Bid {price} for the {name}.", self)

    def _covered(self, prospect: Prospect) -> int:
        return prospect.me.florins + self.sells * POINT_PRICE

    @property
    def _too_many(self) -> str:
        return f"more than {points(self.sells)}" if self.sells else "points"
