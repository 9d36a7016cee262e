"""The auctions that lie ahead of one seat: this round's, or once they are over the next round's."""

from dataclasses import dataclass

from games.florence.rules.bidding import why_not_bid
from games.florence.rules.components import BOX, PRESTIGE, Deck
from games.florence.rules.purse import POINT_PRICE, points_to_sell
from games.florence.rules.view import Task, View
from games.florence.rules.wording import STACK_NAMES
from games.florence.rules.world import Auction, Phase, Player

NO_MORE_AUCTIONS = "There are no more auctions for you in this game."


@dataclass(frozen=True)
class Prospect:
    view: View
    seat: int
    me: Player
    """Only the purse, the tiles and the builders, which are all that bidding asks about."""

    @classmethod
    def of(cls, view: View) -> "Prospect":
        assert view.seat is not None
        own = view.players[view.seat]
        return cls(view, view.seat, Player(own.florins or 0, own.earned, own.tiles, builders=own.builders))

    @property
    def task(self) -> Task | None:
        return self.view.players[self.seat].task

    @property
    def is_ahead(self) -> bool:
        """The view's sales, and who is out, belong to auctions that are over."""
        return self.view.phase in (Phase.ACTIONS, Phase.OVER)

    @property
    def round(self) -> int:
        return self.view.round + self.is_ahead

    @property
    def is_out(self) -> bool:
        return not self.is_ahead and self.view.players[self.seat].out

    @property
    def has_auctions_left(self) -> bool:
        return self.round + self.is_out <= BOX.game.rounds

    @property
    def running(self) -> Auction | None:
        """The auction in which the seat may still have to speak."""
        auction = self.view.auction
        return auction if auction and not self.is_out and self.seat not in auction.passed else None

    @property
    def means(self) -> int:
        return self.me.florins + POINT_PRICE * self.me.points

    def points_sold_at(self, price: int) -> int:
        """At the most: nobody can bid beyond their means."""
        return points_to_sell(self.me, min(price, self.means))

    def why_no_orders(self) -> str:
        """Empty if the seat can give limits and say what to open."""
        if not self.has_auctions_left:
            return NO_MORE_AUCTIONS
        if self.is_out:
            return "You are out of this round’s auctions. Give orders for the next once they are over."
        return ""

    def why_closed(self, stack: str) -> str:
        """Empty if the seat could still get one in these auctions, given the money."""
        name, auction = STACK_NAMES[stack], self.view.auction
        if not self.is_ahead and stack in self.view.sales:
            return f"A {name} has already been sold this round."
        if auction and auction.stack == stack and self.seat in auction.passed:
            return f"You have passed on the {name}."
        if not (self.view.decks[Deck.PRESTIGE] if stack == PRESTIGE else self.view.supply[stack]):
            return f"There is no {name} left."
        return why_not_bid(self.me, stack, 0)

    def open_stacks(self) -> list[str]:
        return [stack for stack in BOX.auction.stacks if not self.why_closed(stack)]

    def has_bought(self, stack: str) -> bool:
        sale = self.view.sales.get(stack)
        return sale is not None and sale.seat == self.seat

    def is_done_with(self, round: int) -> bool:
        return self.round + self.is_out > round

    def when(self, round: int) -> str:
        """To end a phrase with, unless those auctions are under way."""
        return "" if (round, Phase.AUCTION) == (self.view.round, self.view.phase) else f" in round {round}"
