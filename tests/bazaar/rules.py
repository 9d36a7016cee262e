"""Bazaar, for 2 to 5 traders. Each starts with 3 points and 2 coins.

A round opens with everyone stocking a stall, in secret and at once: `choose` two wares, then `stack`
them. A top ware that nobody else has on top earns 1 fame. Then each seat, from seat 0, has one turn:

- `bid N` spends N coins for N fame;
- `plant a1 a2` claims two neighbouring squares of the garden, worth a point each;
- `draw` takes a secret card, worth its number. The next seat answers `toll pay` (a coin to the drawer) or
  `toll refuse`, and the drawer ends the turn with `done`.

At any time, `sell` turns a point into a coin.
Points, fame, squares and cards all score; coins break a tie.

Revision 2, which a test switches on, gives two fame for each coin that is bid.
"""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from games.kit import (
    Agenda,
    Arrangement,
    Automatic,
    Choice,
    Dice,
    Event,
    Flow,
    IllegalMove,
    Move,
    Number,
    Offer,
    OneOf,
    Options,
    Question,
    Result,
    Rules,
    ScoreLine,
    Seed,
    SomeOf,
    Squares,
    State,
    Step,
    who,
)

WARES = {"silk": "silk", "salt": "salt", "tea": "tea"}
CARDS = range(1, 13)
SQUARES = {square: square for square in ("a1", "a2", "b1", "b2", "c1", "c2")}
BEDS = (("a1", "a2"), ("b1", "b2"), ("c1", "c2"), ("a1", "b1"), ("b1", "c1"), ("a2", "b2"), ("b2", "c2"))


class Phase(StrEnum):
    STOCKING = "stocking"
    TRADING = "trading"
    OVER = "over"


class Trader(Struct):
    points: int = 3
    """The starting points that have not been sold."""
    coins: int = 2
    fame: int = 0
    wares: list[str] = []
    """Top first. Secret until every stall is stocked."""
    stocked: bool = False
    cards: list[int] = []
    """Secret until the game is over."""


class World(Struct):
    rounds: int
    traders: list[Trader]
    deck: list[int]
    garden: dict[str, int] = {}
    """The seat on each planted square."""
    round: int = 0
    phase: Phase = Phase.STOCKING
    trading: int = 0
    """The seat whose turn it is, once the stalls are stocked."""
    revision: int = 1

    def free_beds(self) -> tuple[tuple[str, ...], ...]:
        return tuple(bed for bed in BEDS if not self.garden.keys() & bed)

    def is_last_turn(self) -> bool:
        """The move that ends this turn ends the game, which shows everyone's cards."""
        return self.round == self.rounds and self.trading == len(self.traders) - 1


class NextRound(Automatic[World], tag="next_round"):
    def run(self, world: World, flow: Flow[World]) -> None:
        if world.round == world.rounds:
            world.phase = Phase.OVER
            flow.say(Event("ended", "The bazaar closed.", revealed=True))
            return
        world.round += 1
        world.phase, world.trading = Phase.STOCKING, 0
        for trader in world.traders:
            trader.wares, trader.stocked = [], False
        flow.say(Event("round", f"Round {world.round} began.", {"round": world.round}))
        flow.together(*(Choose(seat) for seat in range(len(world.traders))))
        flow.then(OpenStalls(), NextRound())


class Choose(Question[World], tag="choose"):
    def prompt(self, world: World) -> str:
        return "Choose two wares for your stall."

    def offers(self, world: World) -> Iterator[Offer]:
        wares = tuple(Choice(ware, name) for ware, name in WARES.items())
        yield Offer("choose", "Choose wares", (SomeOf("Wares", wares, 2, 2),))

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        wares = move.several(WARES, "a ware")
        if len(wares) != 2 or wares[0] == wares[1]:
            raise IllegalMove("Choose exactly two different wares.")
        world.traders[self.seat].wares = wares
        text = f"{who(self.seat)} chose {wares[0]} and {wares[1]}."
        flow.say(Event("chose", text, {"wares": tuple(wares)}, audience=(self.seat,)))
        flow.then(Stack(self.seat))


class Stack(Question[World], tag="stack"):
    def prompt(self, world: World) -> str:
        return "Stack your two wares."

    def offers(self, world: World) -> Iterator[Offer]:
        wares = tuple(Choice(ware, WARES[ware]) for ware in world.traders[self.seat].wares)
        is_last = sum(not trader.stocked for trader in world.traders) == 1
        yield Offer("stack", "Stack wares", (Arrangement("From the top", wares),), reveals=is_last)

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        trader = world.traders[self.seat]
        wares = move.several(WARES, "a ware")
        if sorted(wares) != sorted(trader.wares):
            raise IllegalMove(f"Name each of your wares once: {' '.join(trader.wares)}.")
        trader.wares, trader.stocked = wares, True
        flow.say(Event("stacked", f"{who(self.seat)} stocked a stall."))


class OpenStalls(Automatic[World], tag="open_stalls"):
    def run(self, world: World, flow: Flow[World]) -> None:
        world.phase = Phase.TRADING
        tops = [trader.wares[0] for trader in world.traders]
        for seat, trader in enumerate(world.traders):
            trader.fame += tops.count(tops[seat]) == 1
            text = f"{who(seat)} showed {trader.wares[0]} on {trader.wares[1]}."
            flow.say(Event("shown", text, {"wares": tuple(trader.wares)}, revealed=True))
        flow.new_turn(Trade(0))
        flow.then(NextTrader())


class NextTrader(Automatic[World], tag="next_trader"):
    def run(self, world: World, flow: Flow[World]) -> None:
        if world.trading + 1 < len(world.traders):
            world.trading += 1
            flow.new_turn(Trade(world.trading))
            flow.then(NextTrader())


class Trade(Question[World], tag="trade"):
    def prompt(self, world: World) -> str:
        return "Bid, plant or draw."

    def offers(self, world: World) -> Iterator[Offer]:
        ends_game = world.is_last_turn()
        yield Offer("bid", "Bid", (Number("Coins", 0, world.traders[self.seat].coins),), reveals=ends_game)
        if beds := world.free_beds():
            yield Offer("plant", "Plant", (Squares("Squares", beds),), reveals=ends_game)
        yield Offer("draw", "Draw a card", reveals=True)

    def barred(self, world: World) -> dict[str, str]:
        reasons = {"pass": "Nobody may pass; bid 0 instead."}
        if not world.free_beds():
            reasons["plant"] = "The garden has no room left."
        return reasons

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        {"bid": self._bid, "plant": self._plant, "draw": self._draw}[move.verb](world, move, flow)

    def _bid(self, world: World, move: Move, flow: Flow[World]) -> None:
        trader = world.traders[self.seat]
        coins = move.number("a number of coins")
        move.end()
        if coins > trader.coins:
            raise IllegalMove(f"You cannot bid {coins}; you have {trader.coins}.")
        trader.coins -= coins
        trader.fame += coins * (2 if world.revision >= 2 else 1)
        flow.say(Event("bid", f"{who(self.seat)} bid {coins}.", {"coins": coins}))

    def _plant(self, world: World, move: Move, flow: Flow[World]) -> None:
        bed = tuple(sorted(move.several(SQUARES, "a square")))
        if bed not in world.free_beds():
            raise IllegalMove("Plant two empty squares that share a side.")
        move.restate(f"plant {' '.join(bed)}")
        world.garden |= dict.fromkeys(bed, self.seat)
        flow.say(Event("planted", f"{who(self.seat)} planted {bed[0]} and {bed[1]}.", spot=bed[0]))

    def _draw(self, world: World, move: Move, flow: Flow[World]) -> None:
        move.end()
        card = world.deck.pop(0)
        world.traders[self.seat].cards.append(card)
        flow.say(Event("drew", f"{who(self.seat)} drew a card."))
        text = f"{who(self.seat)} saw card number {card}."
        flow.say(Event("saw", text, {"card": card}, audience=(self.seat,), revealed=True))
        flow.then(Toll((self.seat + 1) % len(world.traders)), Done(self.seat))


class Toll(Question[World], tag="toll"):
    """Never forced, even for a trader with no coins: `sell` could raise one."""

    def prompt(self, world: World) -> str:
        return "Pay a toll of one coin, or refuse."

    def offers(self, world: World) -> Iterator[Offer]:
        pay = (Choice("pay", "Pay a coin"),) if world.traders[self.seat].coins else ()
        yield Offer("toll", "Answer", (OneOf("Toll", (*pay, Choice("refuse", "Refuse"))),))

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        pays = move.one_of({"pay": "pay", "refuse": "refuse"}, "an answer") == "pay"
        move.end()
        if pays and not world.traders[self.seat].coins:
            raise IllegalMove("The toll is one coin; you have none.")
        world.traders[self.seat].coins -= pays
        world.traders[world.trading].coins += pays
        flow.say(Event("toll", f"{who(self.seat)} {'paid' if pays else 'refused'} the toll."))


class Done(Question[World], tag="done"):
    def prompt(self, world: World) -> str:
        return "End your turn."

    def offers(self, world: World) -> Iterator[Offer]:
        yield Offer("done", "End the turn", reveals=world.is_last_turn())

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        move.end()
        flow.say(Event("done", f"{who(self.seat)} left the market."))


QUESTIONS: dict[str, type[Question[World]]] = {
    "choose": Choose,
    "stack": Stack,
    "trade": Trade,
    "toll": Toll,
    "done": Done,
}


class TraderView(Struct, frozen=True):
    points: int
    coins: int
    fame: int
    cards_held: int
    task: str | None
    wares: list[str] | None
    cards: list[int] | None
    """Wares and cards are None where the viewer may not know them."""


class View(Struct, frozen=True):
    rounds: int
    round: int
    phase: Phase
    trading: int
    traders: list[TraderView]
    garden: dict[str, int]
    revision: int


class Bazaar(Rules[World, View]):
    world_type = World
    verbs = ("choose", "stack", "bid", "plant", "draw", "toll", "done", "sell")
    step_types = (NextRound, OpenStalls, NextTrader, *QUESTIONS.values())

    def lay_out(self, players: int, options: Options, seed: Seed, revision: int) -> State[World]:
        traders = [Trader() for _ in range(players)]
        world = World(int(options["rounds"]), traders, Dice(seed).shuffled(CARDS), revision=revision)
        return State(world, Agenda.of(players, NextRound()))

    def any_time_offers(self, state: State[World], seat: int) -> Iterator[Offer]:
        if state.world.phase is not Phase.OVER and state.world.traders[seat].points:
            yield Offer("sell", "Sell a point for a coin")

    def play_any_time(self, state: State[World], seat: int, move: Move, flow: Flow[World]) -> None:
        move.end()
        trader = state.world.traders[seat]
        trader.points -= 1
        trader.coins += 1
        flow.say(Event("sold", f"{who(seat)} sold a point for a coin."))

    def view(self, state: State[World], seat: int | None) -> View:
        world = state.world
        traders = [_trader_view(state, each, seat) for each in range(len(world.traders))]
        return View(
            world.rounds, world.round, world.phase, world.trading, traders, dict(world.garden), world.revision
        )

    def imagine(self, view: View, seed: Seed) -> State[World]:
        dice = Dice(seed)
        seen = {card for trader in view.traders for card in trader.cards or ()}
        deck = dice.shuffled([card for card in CARDS if card not in seen])
        traders = [_imagined_trader(trader, deck, dice) for trader in view.traders]
        world = World(
            view.rounds, traders, deck, dict(view.garden), view.round, view.phase, view.trading, view.revision
        )
        return State(world, _imagined_agenda(view))

    def result(self, state: State[World]) -> Result | None:
        world = state.world
        if world.phase is not Phase.OVER:
            return None
        lines = [_score_lines(world, seat) for seat in range(len(world.traders))]
        return Result.of("The last round was played.", lines, [trader.coins for trader in world.traders])

    def scores(self, state: State[World]) -> list[int]:
        pads = (_score_lines(state.world, seat) for seat in range(len(state.world.traders)))
        return [sum(line.points for line in pad) for pad in pads]

    def stage(self, state: State[World]) -> str:
        return f"Round {state.world.round} · {state.world.phase.capitalize()}"


def _trader_view(state: State[World], seat: int, viewer: int | None) -> TraderView:
    trader, phase = state.world.traders[seat], state.world.phase
    question = state.agenda.question(seat)
    return TraderView(
        points=trader.points,
        coins=trader.coins,
        fame=trader.fame,
        cards_held=len(trader.cards),
        task=question.tag() if question else None,
        wares=list(trader.wares) if seat == viewer or phase is not Phase.STOCKING else None,
        cards=list(trader.cards) if seat == viewer or phase is Phase.OVER else None,
    )


def _imagined_trader(seen: TraderView, deck: list[int], dice: Dice) -> Trader:
    trader = Trader(seen.points, seen.coins, seen.fame, stocked=seen.task not in ("choose", "stack"))
    if seen.wares is not None:
        trader.wares = list(seen.wares)
    elif seen.task != "choose":
        trader.wares = dice.shuffled(list(WARES))[:2]
    trader.cards = [deck.pop() for _ in range(seen.cards_held)] if seen.cards is None else list(seen.cards)
    return trader


def _imagined_agenda(view: View) -> Agenda[World]:
    players = len(view.traders)
    asked = [QUESTIONS[trader.task](seat) for seat, trader in enumerate(view.traders) if trader.task]
    match view.phase:
        case Phase.STOCKING:
            return Agenda.of(players, OpenStalls(), NextRound(), together=asked)
        case Phase.TRADING:
            waiting: list[Step[World]] = [Done(view.trading)] if isinstance(asked[0], Toll) else []
            return Agenda.of(players, *asked, *waiting, NextTrader(), NextRound())
        case Phase.OVER:
            return Agenda.of(players)


def _score_lines(world: World, seat: int) -> list[ScoreLine]:
    trader = world.traders[seat]
    return [
        ScoreLine("Points", "Not sold", trader.points),
        ScoreLine("Fame", "From stalls and bids", trader.fame),
        ScoreLine("Garden", "1 for each square", list(world.garden.values()).count(seat)),
        ScoreLine("Cards", "Their numbers", sum(trader.cards)),
    ]
