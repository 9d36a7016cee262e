"""What remains to be done: one stack of steps, and a lane for each seat when several decide at once."""

from typing import Generic

from msgspec import Struct

from games.kit.events import Event
from games.kit.steps import Question, Step, World


class Agenda(Struct, Generic[World]):
    """The last step of a list is the next to run. The stack waits until every lane is empty."""

    stack: list[Step[World]]
    lanes: list[list[Step[World]]]
    asked: list[int]
    """Questions so far, per seat, so that no seat's numbering depends on what the others did."""
    turns: int = 0

    @classmethod
    def of(cls, players: int, *steps: Step[World]) -> "Agenda[World]":
        """The steps share one turn, as a question does with those that follow from it."""
        agenda = cls([], [[] for _ in range(players)], [0] * players, turns=1)
        flow = Flow(agenda, agenda.stack, agenda.turns)
        flow.then(*steps)
        flow.commit()
        return agenda

    def active(self) -> list[list[Step[World]]]:
        """The lists whose last step is live."""
        return [lane for lane in self.lanes if lane] or ([self.stack] if self.stack else [])

    def question(self, seat: int) -> Question[World] | None:
        for steps in self.active():
            step = steps[-1]
            if isinstance(step, Question) and step.seat == seat:
                return step
        return None

    def home_of(self, question: Question[World]) -> list[Step[World]]:
        return next(steps for steps in self.active() if steps[-1] is question)

    def together(self, *questions: Question[World]) -> None:
        """Ask several seats at once. Each has a turn of its own, and follow-ups stay in its lane."""
        for question in questions:
            flow = Flow(self, self.lanes[question.seat])
            flow.new_turn(question)
            flow.commit()


class Flow(Generic[World]):
    """A running step's way to say what happened and what comes next.

    Steps run in the order they are given, ahead of everything that was already waiting.
    """

    def __init__(self, agenda: Agenda[World], steps: list[Step[World]], turn: int = 0) -> None:
        self.events: list[Event] = []
        self._agenda = agenda
        self._steps = steps
        self._turn = turn
        self._next: list[tuple[Step[World], bool]] = []
        self._together: list[Question[World]] = []

    def say(self, *events: Event) -> None:
        self.events += events

    def then(self, *steps: Step[World]) -> None:
        """Go on within the same turn: no clock is refilled and no mail is sent."""
        self._next += [(step, False) for step in steps]

    def new_turn(self, step: Step[World]) -> None:
        self._next.append((step, True))

    def together(self, *questions: Question[World]) -> None:
        """Ask these at once, before any other step."""
        self._together += questions

    def commit(self) -> None:
        for step, opens_turn in self._next:
            self._agenda.turns += opens_turn
            step.turn = self._agenda.turns if opens_turn else self._turn
            if isinstance(step, Question):
                self._agenda.asked[step.seat] += 1
                step.serial = self._agenda.asked[step.seat]
        self._steps.extend(step for step, _ in reversed(self._next))
        self._agenda.together(*self._together)
