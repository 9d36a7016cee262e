"""The rules, joined to the kit."""

from collections.abc import Iterable
from typing import get_args

from games.agricola.rules import any_time, converting, scoring
from games.agricola.rules.actions import ACTIONS
from games.agricola.rules.card_uses import card_uses
from games.agricola.rules.components import BOX
from games.agricola.rules.goods import SPELLINGS
from games.agricola.rules.imagining import imagine
from games.agricola.rules.setup import check_options, new_world
from games.agricola.rules.steps.drafting import ChooseHands
from games.agricola.rules.steps.every import AnyStep
from games.agricola.rules.steps.rounds import StartRound
from games.agricola.rules.view import View, view_of
from games.agricola.rules.world import Phase, World
from games.kit import Agenda, CardUse, Dice, Flow, Move, Offer, Options, Result, Rules, Seed, State


class Agricola(Rules[World, View]):
    world_type = World
    step_types = get_args(AnyStep)
    verbs = frozenset(
        (
            *("pick", "discard", "place", "pass", "done", "keep", "feed", "breed"),
            *converting.VERBS,
            *(action.verb for do, action in ACTIONS.items() if do != "promise"),
        )
    )
    synonyms = {
        **dict.fromkeys(("go", "use"), "place"),
        **dict.fromkeys(("room", "build room", "build rooms", "build a room"), "rooms"),
        **dict.fromkeys(("stable", "build stable", "build stables", "build a stable"), "stables"),
        **dict.fromkeys(("fences", "build fence", "build fences"), "fence"),
        **dict.fromkeys(("cook", "eat", "turn"), "convert"),
        **dict.fromkeys(("let", "let go"), "release"),
        **dict.fromkeys(("end", "end turn", "end the turn", "end my turn", "do no more"), "done"),
        **dict.fromkeys(("no", "no thanks", "no thank you", "decline", "skip"), "done"),
        **dict.fromkeys(("exchange", "swap"), "trade"),
        **dict.fromkeys(("settle", "give back", "pay back"), "repay"),
        "draft": "pick",
        "family growth": "grow",
        "plough": "plow",
        "buy": "play",
    }
    spellings = {
        **SPELLINGS,
        "plough": "plow",
        "labourer": "laborer",
        "travelling": "traveling",
        "neighbours": "neighbors",
    }

    def lay_out(self, players: int, options: Options, seed: Seed, revision: int) -> State[World]:
        world = new_world(players, options, Dice(seed), revision)
        return State(world, Agenda.of(players, ChooseHands(), StartRound()))

    def check_options(self, players: int, options: Options) -> None:
        check_options(players, options)

    def may_be_any_time(self, state: State[World], seat: int, verb: str) -> bool:
        return any_time.may_be(state.world, seat, verb)

    def any_time_offers(self, state: State[World], seat: int) -> Iterable[Offer]:
        return any_time.offers(state, seat)

    def any_time_barred(self, state: State[World], seat: int) -> dict[str, str]:
        return any_time.barred(state, seat)

    def play_any_time(self, state: State[World], seat: int, move: Move, flow: Flow[World]) -> None:
        any_time.play(state, seat, move, flow)

    def view(self, state: State[World], seat: int | None) -> View:
        return view_of(state, seat)

    def imagine(self, view: View, seed: Seed) -> State[World]:
        return imagine(view, seed)

    def result(self, state: State[World]) -> Result | None:
        return scoring.result(state.world)

    def scores(self, state: State[World]) -> list[int]:
        return scoring.scores(state.world)

    def first_seat(self, state: State[World]) -> int:
        return state.world.start_player

    def card_uses(self, states: Iterable[State[World]]) -> dict[int, list[CardUse]]:
        return card_uses(state.world for state in states)

    def stage(self, state: State[World]) -> str:
        world = state.world
        if world.phase is Phase.OVER:
            return "Final scores"
        if world.phase is Phase.DRAFT:
            return "Choosing hands"
        phase = "Harvest" if world.phase in (Phase.FIELDS, Phase.FEEDING) else world.phase.capitalize()
        return f"Round {world.round} of {BOX.game.rounds} · {phase}"


RULES = Agricola()
