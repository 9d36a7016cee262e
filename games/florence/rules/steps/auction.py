"""One auction: its opening, the bids, and the sale."""

from collections.abc import Iterator

from games.florence.rules import bidding
from games.florence.rules.components import BOX, LANDSCAPES, PRESTIGE, Deck
from games.florence.rules.purse import pay
from games.florence.rules.steps.drawing import Keep, draw
from games.florence.rules.steps.landscapes import Place
from games.florence.rules.wording import STACK_NAMES, florins, points
from games.florence.rules.world import Auction, Sale, World
from games.kit import Choice, Event, Facts, Flow, IllegalMove, Move, Offer, OneOf, Question, who

_OPENING_BID = BOX.auction.opening_bid


class Open(Question[World], tag="open"):
    def prompt(self, world: World) -> str:
        if len(bidding.still_in(world)) == 1:
            return f"You are the last one in. Buy from any open stack for {_OPENING_BID}, or decline."
        return f"Open an auction at {_OPENING_BID}, or decline and buy nothing this round."

    def offers(self, world: World) -> Iterator[Offer]:
        if stacks := list(self._stacks(world)):
            choices = tuple(Choice(stack, STACK_NAMES[stack].capitalize()) for stack in stacks)
            reveals = PRESTIGE in stacks and bidding.may_show_cards(
                world, bidding.opened(self.seat, PRESTIGE)
            )
            yield Offer("open", "Open", (OneOf("Stack", choices),), reveals=reveals)
        yield Offer("decline", "Decline")

    def barred(self, world: World) -> dict[str, str]:
        return {
            "bid": "No auction is running. Open one, or decline.",
            "pass": "No auction is running. To buy nothing this round, decline.",
        }

    def forced(self, world: World) -> str | None:
        return None if any(self._stacks(world)) else "decline"

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        if move.verb == "decline":
            self._decline(world, move, flow)
            return
        move.skip("a", "the")
        stack = move.one_of(STACK_NAMES, "a stack")
        move.skip("at", "for")
        if move.at_number() and move.number("the opening bid") != _OPENING_BID:
            raise IllegalMove(f"An auction opens at exactly {_OPENING_BID}.")
        move.skip("florins")
        move.end()
        if reason := bidding.why_not_open(world, self.seat, stack):
            raise IllegalMove(reason)

        move.restate(f"open {stack}")
        auction = bidding.opened(self.seat, stack)
        if not bidding.challengers(world, auction):
            # Nobody else had a say, so placing or choosing belongs to this same turn.
            flow.then(*_sell(world, auction, flow))
            return
        text = f"{who(self.seat)} opened the {STACK_NAMES[stack]} at {florins(auction.price)}."
        _go_on(world, auction, flow, "opened", text)

    def _decline(self, world: World, move: Move, flow: Flow[World]) -> None:
        move.end()
        world.players[self.seat].out = True
        text = f"{who(self.seat)} declined, and bought nothing this round."
        flow.say(Event("declined", text, spot=f"seat-{self.seat}"))
        if self.forced(world):
            text = "There was no open stack that you could pay for and take."
            flow.say(Event("could_not", text, audience=(self.seat,)))

    def _stacks(self, world: World) -> Iterator[str]:
        return (stack for stack in BOX.auction.stacks if not bidding.why_not_open(world, self.seat, stack))


class Bid(Question[World], tag="bid"):
    """One player's turn in a running auction: raise by the fixed step, or pass."""

    def prompt(self, world: World) -> str:
        auction = _running(world)
        return (
            f"{who(auction.leader)} bid {auction.price} for the {STACK_NAMES[auction.stack]}. Raise or pass?"
        )

    def offers(self, world: World) -> Iterator[Offer]:
        auction = _running(world)
        if not self._why_not_raise(world):
            price = str(auction.next_price)
            reveals = bidding.may_show_cards(world, bidding.raised(auction, self.seat))
            yield Offer("bid", "Bid", (OneOf("Price", (Choice(price, price),)),), reveals=reveals)
        yield Offer("pass", "Pass", reveals=bidding.may_show_cards(world, bidding.passed(auction, self.seat)))

    def barred(self, world: World) -> dict[str, str]:
        return dict.fromkeys(("open", "decline"), "An auction is running. Bid or pass.")

    def forced(self, world: World) -> str | None:
        """A balance follows from the public log, and selling points does not change what it covers."""
        return "pass" if self._why_not_raise(world) else None

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        auction = _running(world)
        name = STACK_NAMES[auction.stack]
        if move.verb == "pass":
            move.skip("on", "the", *name.split())
            move.end()
            text = f"{who(self.seat)} passed on the {name}."
            _go_on(
                world, bidding.passed(auction, self.seat), flow, "passed", text, self._why_not_raise(world)
            )
            return

        if move.peek() and move.number("your bid") != auction.next_price:
            raise IllegalMove(
                f"A raise is exactly {BOX.auction.increment}: bid {auction.next_price}, or pass."
            )
        move.skip("florins", "for", "the", *name.split())
        move.end()
        move.restate(f"bid {auction.next_price}")
        text = f"{who(self.seat)} bid {florins(auction.next_price)} for the {name}."
        _go_on(world, bidding.raised(auction, self.seat), flow, "bid", text)

    def _why_not_raise(self, world: World) -> str:
        auction = _running(world)
        return bidding.why_not_bid(world.players[self.seat], auction.stack, auction.next_price)


def _running(world: World) -> Auction:
    assert world.auction is not None
    return world.auction


def _go_on(world: World, auction: Auction, flow: Flow[World], kind: str, text: str, excuse: str = "") -> None:
    """Tells of a bid or a pass, and asks the next player or sells. `excuse` is why a pass was forced."""
    facts: Facts = {"stack": auction.stack, "price": auction.price}
    revealed = bidding.may_show_cards(world, auction)
    flow.say(Event(kind, text, facts, revealed=revealed, spot=f"seat-{auction.spoke}"))
    if excuse:
        flow.say(Event("could_not", f"You could not raise. {excuse}", audience=(auction.spoke,)))

    world.auction = auction
    if challengers := bidding.challengers(world, auction):
        flow.new_turn(Bid(challengers[0]))
        return
    for question in _sell(world, auction, flow):
        flow.new_turn(question)


def _sell(world: World, auction: Auction, flow: Flow[World]) -> list[Question[World]]:
    """Gives what the winner must still decide, if anything."""
    seat, stack, price = auction.leader, auction.stack, auction.price
    player = world.players[seat]
    player.out, world.auction, world.sales[stack] = True, None, Sale(seat, price)
    flow.say(*pay(world, seat, price))
    text = f"{who(seat)} bought a {STACK_NAMES[stack]} for {florins(price)}."
    flow.say(Event("bought", text, {"stack": stack, "price": price}, spot=f"stack-{stack}"))

    if stack == PRESTIGE:
        flow.say(draw(world, seat, Deck.PRESTIGE))
        return [Keep(seat)]
    world.supply[stack] -= 1
    if stack in LANDSCAPES:
        world.unplaced = stack
        return [Place(seat)]
    if reward := player.take_on(stack):
        text = f"{who(seat)} scored {points(reward)} for having {player.builders} builders."
        flow.say(Event("builders", text, {"points": reward}, spot=f"points-{seat}"))
    return []
