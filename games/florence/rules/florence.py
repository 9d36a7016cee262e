"""The rules, joined to the kit."""

from collections.abc import Iterator

from games.florence.rules import any_time, scoring
from games.florence.rules.components import BOX, Action
from games.florence.rules.imagining import QUESTIONS, imagine
from games.florence.rules.setup import new_world
from games.florence.rules.steps.choosing import Deal, ShuffleBack
from games.florence.rules.steps.rounds import NextAuction, NextTurn
from games.florence.rules.view import View, view_of
from games.florence.rules.world import Phase, World
from games.kit import Agenda, Dice, Flow, Move, Offer, Options, Result, Rules, Seed, State


class Florence(Rules[World, View]):
    world_type = World
    step_types = (Deal, ShuffleBack, NextAuction, NextTurn, *QUESTIONS)
    verbs = ("keep", "open", "decline", "bid", "pass", "place", *Action, "done", *any_time.VERBS)
    synonyms = {
        "raise": "bid",
        "raise to": "bid",
        "complete": "work",
        "introduce": "freedom",
        "introduce freedom": "freedom",
        **{f"take {a}{deck}": deck for deck in ("profession", "bonus") for a in ("", "a ")},
        **dict.fromkeys(("end", "end turn", "end the turn", "end my turn"), "done"),
    }

    def lay_out(self, players: int, options: Options, seed: Seed, revision: int) -> State[World]:
        return State(new_world(players, options, Dice(seed), revision), Agenda.of(players, Deal()))

    def may_be_any_time(self, state: State[World], seat: int, verb: str) -> bool:
        return verb in any_time.VERBS

    def any_time_offers(self, state: State[World], seat: int) -> Iterator[Offer]:
        return any_time.offers(state, seat)

    def any_time_barred(self, state: State[World], seat: int) -> dict[str, str]:
        return any_time.barred(state, seat)

    def play_any_time(self, state: State[World], seat: int, move: Move, flow: Flow[World]) -> None:
        flow.say(any_time.play(state.world, seat, move))

    def view(self, state: State[World], seat: int | None) -> View:
        return view_of(state, seat)

    def imagine(self, view: View, seed: Seed) -> State[World]:
        return imagine(view, seed)

    def result(self, state: State[World]) -> Result | None:
        return scoring.result(state.world)

    def scores(self, state: State[World]) -> list[int]:
        return scoring.scores(state.world)

    def first_seat(self, state: State[World]) -> int:
        return state.world.first

    def stage(self, state: State[World]) -> str:
        world = state.world
        if world.phase is Phase.SETUP:
            return "Choosing professions"
        if world.phase is Phase.OVER:
            return "Final scores"
        return f"Round {world.round} of {BOX.game.rounds} · {world.phase.capitalize()}"
