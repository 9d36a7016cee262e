"""The rules, joined to the kit."""

from games.bargello.rules import scoring
from games.bargello.rules.imagining import QUESTIONS, imagine
from games.bargello.rules.setup import new_world
from games.bargello.rules.steps.arranging import Deal, ShowTrays
from games.bargello.rules.steps.rounds import EndOfRound, Execution, Selection
from games.bargello.rules.view import View, view_of
from games.bargello.rules.world import Phase, World, area_of
from games.kit import Agenda, Dice, Options, Result, Rules, Seed, State


class Bargello(Rules[World, View]):
    world_type = World
    step_types = (Deal, ShowTrays, Selection, Execution, EndOfRound, *QUESTIONS)
    # Nobody may pass, but a player who tries should be told so.
    verbs = (
        *("arrange", "place", "drop", "pick", "draw", "keep", "shop", "upgrade"),
        *("take", "construct", "shuttle", "decline", "pass"),
    )

    def lay_out(self, players: int, options: Options, seed: Seed, revision: int) -> State[World]:
        return State(new_world(players, Dice(seed), revision), Agenda.of(players, Deal(), Selection()))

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
            return "Starting trays"
        if world.phase is Phase.OVER:
            return f"Ended in round {world.round}"
        doing = area_of(world.acting).printed_name if world.acting else "Placing workers"
        return f"Round {world.round} · {doing}"
