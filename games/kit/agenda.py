"""What remains to be done: a stack of steps, a lane for each seat when several decide at once, loose ends."""

from collections.abc import Iterable
from typing import Generic

from msgspec import Struct

from games.kit.events import Event
from games.kit.steps import Barrier, Question, Step, World


class Agenda(Struct, Generic[World]):
    """The last step of a list is the next to run. The stack waits until every lane is empty."""

    stack: list[Step[World]]
    lanes: list[list[Step[World]]]
    asked: list[int]
    """Questions so far, per seat, so that no seat's numbering depends on what the others did."""
    turns: int = 0
    loose_ends: list[list[Step[World]]] = []
    """Oldest first. A question here holds nobody up until its seat's next turn, or a barrier."""

    @classmethod
    def of(
        cls, players: int, *steps: Step[World], together: Iterable[Question[World]] = ()
    ) -> "Agenda[World]":
        """The steps share one turn, as a question does with those that follow from it.

        They wait for the questions that are asked `together`.
        """
        agenda = cls([], [[] for _ in range(players)], [0] * players, turns=1)
        flow = Flow(agenda, agenda.stack, agenda.turns)
        flow.then(*steps)
        flow.together(*together)
        flow.commit()
        return agenda

    def active(self) -> list[list[Step[World]]]:
        """The lists whose last step is live."""
        return list(self.loose_ends) if self.is_held_up else self.loose_ends + self._main()

    @property
    def is_held_up(self) -> bool:
        """Whether a barrier is waiting for loose ends."""
        return bool(self.loose_ends) and any(isinstance(steps[-1], Barrier) for steps in self._main())

    def question(self, seat: int) -> Question[World] | None:
        """What the seat can answer now. It need not be owed."""
        return _asking(seat, self.loose_ends + self._main())

    def turn_owed(self, seat: int) -> int | None:
        """A loose end comes first in its seat's next turn, and is part of it."""
        if question := _asking(seat, self._main()):
            return question.turn
        loose = _asking(seat, self.loose_ends) if self.is_held_up else None
        return loose.turn if loose else None

    def owing(self) -> list[int]:
        """The seats that owe a turn."""
        lists = self._main() + self.loose_ends if self.is_held_up else self._main()
        return sorted({step.seat for steps in lists if isinstance(step := steps[-1], Question)})

    def home_of(self, question: Question[World]) -> list[Step[World]]:
        return next(steps for steps in self.active() if steps[-1] is question)

    def together(self, *questions: Question[World]) -> None:
        """Ask several seats at once. Each has a turn of its own, and follow-ups stay in its lane."""
        for question in questions:
            flow = Flow(self, self.lanes[question.seat])
            flow.new_turn(question)
            flow.commit()

    def _main(self) -> list[list[Step[World]]]:
        if any(self.lanes):
            return [lane for lane in self.lanes if lane]
        return [self.stack] if self.stack else []


def _asking(seat: int, lists: list[list[Step[World]]]) -> Question[World] | None:
    for steps in lists:
        step = steps[-1]
        if isinstance(step, Question) and step.seat == seat:
            return step
    return None


class Flow(Generic[World]):
    """A running step's way to say what happened and what comes next.

    Steps run in the order they are given, ahead of everything that was already waiting.
    """

    def __init__(self, agenda: Agenda[World], steps: list[Step[World]] | None = None, turn: int = 0) -> None:
        """Without `steps` to go on from, as after an any-time move, what comes next is a loose end."""
        self.events: list[Event] = []
        self._agenda = agenda
        self._steps = steps
        self._turn = turn
        self._next: list[tuple[Step[World], bool]] = []
        self._together: list[Question[World]] = []
        self._loose: list[Step[World]] = []

    def say(self, *events: Event) -> None:
        self.events += events

    def then(self, *steps: Step[World]) -> None:
        """Go on within the same turn: no clock is refilled and no mail is sent."""
        for step in steps:
            self._next.append((step, False))

    def new_turn(self, step: Step[World]) -> None:
        self._next.append((step, True))

    def together(self, *questions: Question[World]) -> None:
        """Ask these at once, before any other step."""
        self._together += questions

    def leave(self, step: Step[World]) -> None:
        """Start a loose end. It runs at once, up to its first question, and the game goes on beside it."""
        self._loose.append(step)

    def commit(self) -> None:
        agenda = self._agenda
        if self._steps is None and self._next:
            agenda.turns += 1
            self._steps, self._turn = [], agenda.turns
            agenda.loose_ends.append(self._steps)
        for step, opens_turn in self._next:
            agenda.turns += opens_turn
            step.turn = agenda.turns if opens_turn else self._turn
            if isinstance(step, Question):
                agenda.asked[step.seat] += 1
                step.serial = agenda.asked[step.seat]
        if self._steps is not None:
            for step, _ in reversed(self._next):
                self._steps.append(step)
        if [] in agenda.loose_ends:
            agenda.loose_ends.remove([])
        if self._together:
            agenda.together(*self._together)
        for step in self._loose:
            flow = Flow(agenda)
            flow.then(step)
            flow.commit()
