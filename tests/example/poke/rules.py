"""Pig in a Poke. Each player has a poke: a secret card, worth its number.

In each of three rounds you `roll` one to three dice and gain their sum in coins, or nothing if any shows
a 1; or you `swap` your poke for the top card of the deck. Coins and the poke both score.
"""

from collections.abc import Iterator

from msgspec import Struct

from games.kit import (
    Agenda,
    Automatic,
    Dice,
    Event,
    Flow,
    IllegalMove,
    Move,
    Number,
    Offer,
    Options,
    Question,
    Result,
    Rules,
    ScoreLine,
    Seed,
    State,
    counted,
    listed,
    who,
)

CARDS = (0, 3, 6, 9, 12, 15, 18)
ROUNDS = 3
MOST_DICE = 3


class World(Struct):
    dice: Dice
    deck: list[int]
    pokes: list[int]
    coins: list[int]
    last_roll: list[int] = []
    turns_taken: int = 0

    @property
    def round(self) -> int:
        return 1 + self.turns_taken // len(self.coins)

    @property
    def seat_to_move(self) -> int:
        return self.turns_taken % len(self.coins)

    @property
    def is_over(self) -> bool:
        return self.round > ROUNDS


class NextTurn(Automatic[World], tag="next_turn"):
    def run(self, world: World, flow: Flow[World]) -> None:
        if world.is_over:
            flow.say(Event("ended", "The pokes were opened.", revealed=True))
            return
        if world.seat_to_move == 0:
            flow.say(Event("round", f"Round {world.round} began.", {"round": world.round}))
        flow.new_turn(Turn(world.seat_to_move))
        flow.then(NextTurn())


class Turn(Question[World], tag="turn"):
    def prompt(self, world: World) -> str:
        return "Roll for coins, or swap your poke."

    def offers(self, world: World) -> Iterator[Offer]:
        yield Offer("roll", "Roll", (Number("Dice", 1, MOST_DICE),), reveals=True)
        yield Offer("swap", "Swap your poke", reveals=True)

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        if move.verb == "roll":
            self._roll(world, move, flow)
        else:
            self._swap(world, move, flow)
        world.turns_taken += 1

    def _roll(self, world: World, move: Move, flow: Flow[World]) -> None:
        count = move.number("a number of dice", least=1)
        move.end()
        if count > MOST_DICE:
            raise IllegalMove(f"There are only {MOST_DICE} dice.")
        faces = world.last_roll = [1 + world.dice.roll(6) for _ in range(count)]
        gain = 0 if 1 in faces else sum(faces)
        world.coins[self.seat] += gain
        text = f"{who(self.seat)} rolled {listed(map(str, faces))}, for {counted(gain, 'coin')}."
        flow.say(Event("rolled", text, revealed=True))

    def _swap(self, world: World, move: Move, flow: Flow[World]) -> None:
        move.end()
        world.deck.append(world.pokes[self.seat])
        poke = world.pokes[self.seat] = world.deck.pop(0)
        flow.say(Event("swapped", f"{who(self.seat)} swapped a poke."))
        flow.say(Event("peeked", f"The new poke is worth {poke}.", audience=(self.seat,), revealed=True))


class View(Struct, frozen=True):
    seat: int | None
    your_poke: int | None
    coins_by_seat: list[int]
    last_roll: list[int]
    turns_taken: int


class PigInAPoke(Rules[World, View]):
    world_type = World
    step_types = (NextTurn, Turn)
    verbs = ("roll", "swap")

    def lay_out(self, players: int, options: Options, seed: Seed, revision: int) -> State[World]:
        dice = Dice(seed)
        cards = dice.shuffled(CARDS)
        world = World(dice, deck=cards[players:], pokes=cards[:players], coins=[0] * players)
        return State(world, Agenda.of(players, NextTurn()))

    def view(self, state: State[World], seat: int | None) -> View:
        world = state.world
        poke = None if seat is None else world.pokes[seat]
        return View(seat, poke, list(world.coins), list(world.last_roll), world.turns_taken)

    def imagine(self, view: View, seed: Seed) -> State[World]:
        dice, players = Dice(seed), len(view.coins_by_seat)
        deck = dice.shuffled([card for card in CARDS if card != view.your_poke])
        known = {view.seat: view.your_poke}
        pokes = [deck.pop() if (poke := known.get(seat)) is None else poke for seat in range(players)]
        world = World(dice, deck, pokes, list(view.coins_by_seat), list(view.last_roll), view.turns_taken)
        steps = () if world.is_over else (Turn(world.seat_to_move), NextTurn())
        return State(world, Agenda.of(players, *steps))

    def stage(self, state: State[World]) -> str:
        return f"Round {min(state.world.round, ROUNDS)} of {ROUNDS}"

    def result(self, state: State[World]) -> Result | None:
        if not state.world.is_over:
            return None
        lines = [
            [ScoreLine("Coins", "From the dice", coins), ScoreLine("Poke", "Its number", poke)]
            for coins, poke in zip(state.world.coins, state.world.pokes, strict=True)
        ]
        return Result.of("The last round was played.", lines)
