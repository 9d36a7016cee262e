"""The contract between a game and everything else. A game fills in the abstract methods."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from games.kit.agenda import Agenda, Flow
from games.kit.dice import Seed
from games.kit.events import Event
from games.kit.notation import IllegalMove, Move
from games.kit.offers import Decision, Offer
from games.kit.phrases import listed
from games.kit.result import CardUse, Result
from games.kit.steps import Automatic, Question, Step, World

View = TypeVar("View")


class State(Struct, Generic[World]):
    world: World
    agenda: Agenda[World]


class Rules(ABC, Generic[World, View]):
    world_type: type[World]
    step_types: Sequence[type[Step[World]]]
    verbs: Container[str] = ()
    """Every word that can open a move. They tell a move in a mail from a remark."""
    synonyms: Mapping[str, str] = {}
    """Other ways to open a move, of up to four words in lower case, each with the verb that it means."""
    spellings: Mapping[str, str] = {}
    """Other words for what follows the verb, each with the word that it means."""

    @abstractmethod
    def lay_out(self, players: int, options: Mapping[str, str], seed: Seed, revision: int) -> State[World]:
        """The components in place, and the first steps."""

    @abstractmethod
    def view(self, state: State[World], seat: int | None) -> View:
        """What `seat` may know, built field by field. None is a spectator."""

    @abstractmethod
    def imagine(self, view: View, seed: Seed) -> State[World]:
        """A state that fits the view, with the hidden parts invented."""

    @abstractmethod
    def result(self, state: State[World]) -> Result | None:
        """None until the game is over."""

    @abstractmethod
    def stage(self, state: State[World]) -> str:
        """Where the game is, in a few public words: "Round 6 · Workshop"."""

    def scores(self, state: State[World]) -> list[int] | None:
        """If the game ended now, secrets included. They are charted once it is over."""
        return None

    def first_seat(self, state: State[World]) -> int:
        """Who starts the first round. It is asked of the state as it was set up."""
        return 0

    def card_uses(self, states: Iterable[State[World]]) -> Mapping[int, Sequence[CardUse]]:
        """By seat, for the statistics, from every state of a finished game in order."""
        return {}

    def check_options(self, players: int, options: Mapping[str, str]) -> None:
        """Raises BadSetup for options that are each allowed, but do not go together."""
        return

    def may_be_any_time(self, state: State[World], seat: int, verb: str) -> bool:
        """False if the two methods below would not name the verb. Worth overriding where they are costly."""
        return True

    def any_time_offers(self, state: State[World], seat: int) -> Iterable[Offer]:
        """Moves open to the seat in or out of turn. Their verbs differ from those of every question."""
        return ()

    def any_time_barred(self, state: State[World], seat: int) -> dict[str, str]:
        """Why each any-time verb would not be on offer. Reasons for verbs that are on offer are ignored."""
        return {}

    def play_any_time(self, state: State[World], seat: int, move: Move, flow: Flow[World]) -> None:
        """Whatever it asks next is a loose end."""
        raise NotImplementedError

    def setup(
        self, players: int, options: Mapping[str, str], seed: Seed, revision: int
    ) -> tuple[State[World], list[Event]]:
        state = self.lay_out(players, options, seed, revision)
        return state, self.settle(state)

    def decision(self, state: State[World], seat: int, reasons: bool = True) -> Decision | None:
        """Without `reasons`, nothing is said to be barred."""
        any_time = tuple(self.any_time_offers(state, seat))
        question = state.agenda.question(seat)
        if question is None and not any_time:
            return None
        offers = (*question.offers(state.world), *any_time) if question else any_time
        barred = self._barred(state, seat, offers) if reasons else {}
        if question is None:
            return Decision("You may do this at any time.", offers, barred)
        turn = state.agenda.turn_owed(seat)
        return Decision(
            prompt=question.prompt(state.world),
            offers=offers,
            barred=barred,
            turn=turn,
            step=question.serial,
            together=turn is not None and (bool(state.agenda.lanes[seat]) or state.agenda.is_held_up),
        )

    def understood(self, move: Move) -> Move:
        """The same move, now in the game's own words."""
        move.adopt_verb(self.synonyms)
        move.respell(self.spellings)
        return move

    def is_move(self, text: str) -> bool:
        """Whether it opens with one of the game's verbs, and so is meant as a move, legal or not."""
        try:
            return self.understood(Move(text)).verb in self.verbs
        except IllegalMove:
            return False

    def apply(self, state: State[World], seat: int, move: Move) -> list[Event]:
        """Play the move and all that it forces, or raise IllegalMove and change nothing."""
        self.understood(move)
        may_be = self.may_be_any_time(state, seat, move.verb)
        if may_be and any(offer.verb == move.verb for offer in self.any_time_offers(state, seat)):
            flow = Flow(state.agenda)
            self.play_any_time(state, seat, move, flow)
            flow.commit()
            events = flow.events
        elif may_be and (reason := self.any_time_barred(state, seat).get(move.verb)):
            raise IllegalMove(reason)
        else:
            question = state.agenda.question(seat)
            if question is None:
                raise IllegalMove("It is not your turn.")
            _check_verb(question, state.world, move.verb)
            events = _answer(state, question, move)
        return events + self.settle(state)

    def settle(self, state: State[World]) -> list[Event]:
        """Run automatic steps and forced moves until somebody must think, or the game is over."""
        events: list[Event] = []
        while (more := _advance(state)) is not None:
            events += more
        return events

    def _barred(self, state: State[World], seat: int, offers: Sequence[Offer]) -> dict[str, str]:
        question, offered = state.agenda.question(seat), {offer.verb for offer in offers}
        reasons = (question.barred(state.world) if question else {}) | self.any_time_barred(state, seat)
        return {verb: reason for verb, reason in reasons.items() if verb not in offered}


def _check_verb(question: Question[World], world: World, verb: str) -> None:
    if question.offers_verb(world, verb):
        return
    wanted = listed(dict.fromkeys(f"“{offer.verb}”" for offer in question.offers(world)), "or")
    raise IllegalMove(
        question.barred(world).get(verb) or f"Start your move with {wanted}, not “{verb[:30]}”."
    )


def _answer(state: State[World], question: Question[World], move: Move) -> list[Event]:
    steps = state.agenda.home_of(question)
    flow = Flow(state.agenda, steps, question.turn)
    question.play(state.world, move, flow)
    steps.pop()
    flow.commit()
    return flow.events


def _advance(state: State[World]) -> list[Event] | None:
    for steps in state.agenda.active():
        step = steps[-1]
        if isinstance(step, Automatic):
            flow = Flow(state.agenda, steps, steps.pop().turn)
            step.run(state.world, flow)
            flow.commit()
            return flow.events
        if isinstance(step, Question) and (forced := step.forced(state.world)):
            try:
                return _answer(state, step, Move(forced))
            except IllegalMove as refusal:
                raise RuntimeError(f"The rules refused their own forced move: {forced}") from refusal
    return None
