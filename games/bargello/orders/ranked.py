"""What all the orders share: a ranking, and the round that it is for."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec.structs import replace

from games.bargello.orders.timing import (
    is_last_round,
    may_act,
    player_of,
    still_to_act,
    unplaced,
    workers_each,
)
from games.bargello.rules.view import Task, View
from games.bargello.rules.world import Area
from games.kit import Decision, IllegalMove, Move, listed
from games.kit.orders import ORDER, Lapse, Play, StandingOrder, Stop

MOST_CHOICES = 30
_MOST_NAMED = 6


class Ranked(StandingOrder[View], frozen=True):
    """As a draft it may be incomplete. `check` says whether it can stand."""

    round: int | None
    """None for every round."""
    choices: tuple[str, ...] = ()

    verb: ClassVar[str]
    area: ClassVar[Area]
    tasks: ClassVar[tuple[Task, ...]]
    title: ClassVar[str]
    hint: ClassVar[str]
    things: ClassVar[str]
    """What it ranks, for refusals."""
    may_last: ClassVar[bool] = True
    """It can be given for every round."""

    @classmethod
    def read_choice(cls, move: Move) -> str:
        raise NotImplementedError

    @classmethod
    def has_use(cls, view: View) -> bool:
        """Its decision may yet come to the seat in this round."""
        return may_act(view, cls.area)

    @classmethod
    def is_awaited(cls, view: View) -> bool:
        """A worker is in place for it."""
        return still_to_act(view, cls.area) > 0

    @classmethod
    def open_rounds(cls, view: View) -> list[int]:
        this = [view.round] if view.ending is None and cls.has_use(view) else []
        return this if is_last_round(view) else [*this, view.round + 1]

    def name(self, choice: str) -> str:
        raise NotImplementedError

    def candidates(self, view: View) -> Sequence[str]:
        """The choices that are worth offering."""
        raise NotImplementedError

    def choose(self, view: View) -> Play[View] | Stop | None:
        """Its decision has come. None leaves it to the player, and the order stands on."""
        raise NotImplementedError

    def hindrance(self, view: View) -> str:
        """Why it can no longer act in this round, if that is already certain."""
        return ""

    def may_repeat(self, choice: str) -> bool:
        return False

    def subject(self, choice: str) -> str:
        """What on the board the choice is about."""
        return choice

    @property
    def key(self) -> str:
        return self.verb

    @property
    def text(self) -> str:
        span = "every round" if self.round is None else f"round {self.round}"
        return " ".join([ORDER, self.verb, *self.terms, span]).lower()

    @property
    def terms(self) -> Sequence[str]:
        return self.choices

    @property
    def is_whole(self) -> bool:
        return bool(self.choices)

    @property
    def when(self) -> str:
        return "in every round" if self.round is None else f"in round {self.round}"

    def covers(self, view: View) -> bool:
        return self.round in (None, view.round)

    def check(self, view: View) -> None:
        if not self.is_whole:
            raise IllegalMove(f"Name the {self.things} that you want, best first.")
        subjects = [self.subject(choice) for choice in self.choices]
        for choice, subject in zip(self.choices, subjects, strict=True):
            if subjects.count(subject) > 1 and not self.may_repeat(choice):
                raise IllegalMove(f"You ranked “{subject.lower()}” twice.")
        self._check_round(view)
        if self.round == view.round and (reason := self.hindrance(view)):
            raise IllegalMove(reason)

    def review(self, view: View) -> Stop | Lapse | None:
        if self.round is None or self.round > view.round:
            return None
        if self.round < view.round or not self.has_use(view):
            return Lapse(f"“{self.title}” had nothing more to do in round {self.round}.")
        reason = self.hindrance(view) if self.is_awaited(view) else ""
        return Stop(reason) if reason else None

    def answer(self, view: View, decision: Decision) -> Play[View] | Stop | None:
        return self.choose(view) if self.covers(view) and player_of(view).task in self.tasks else None

    def after_acting(self, view: View) -> "Ranked | None":
        """It stands on for a later round, or for another worker in its area."""
        return self if self.round is None or still_to_act(view, self.area) > 1 else None

    def most_actions(self, view: View) -> int:
        """In one round, counting the workers that could yet be sent to its area."""
        return (
            still_to_act(view, self.area) + unplaced(view) if self.round == view.round else workers_each(view)
        )

    def for_whom(self, view: View) -> str:
        return ", with each worker there" if self.most_actions(view) > 1 else ""

    def in_words(self, choices: Sequence[str], conjunction: str = "") -> str:
        """Without a conjunction, they read as a sequence."""
        names = [self.name(choice) for choice in choices]
        if len(names) > _MOST_NAMED + 1:
            names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
        if conjunction or len(names) == 1:
            return listed(names, conjunction)
        return f"{', '.join(names[:-1])}, then {names[-1]}"

    def ranking(self, choices: Iterable[str]) -> "Ranked":
        return replace(self, choices=tuple(choices))

    def adding(self, choice: str) -> "Ranked":
        return self.ranking([*self.choices, choice]) if len(self.choices) < MOST_CHOICES else self

    def pointed_at(self, choice: str) -> "Ranked":
        """Pointing ranks a choice. Pointing again takes it off, unless it may be ranked twice."""
        subject = self.subject(choice)
        if self.may_repeat(choice) or subject not in map(self.subject, self.choices):
            return self.adding(choice)
        return self.ranking(each for each in self.choices if self.subject(each) != subject)

    def _check_round(self, view: View) -> None:
        rounds = self.open_rounds(view)
        if self.round is None and not self.may_last:
            raise IllegalMove(f"“{ORDER} {self.verb}” is for one round at a time.")
        if not rounds:
            raise IllegalMove("This is the last round, and that order would have nothing to do in it.")
        if self.round is not None and self.round not in rounds:
            choices = listed(map(str, rounds), "or")
            raise IllegalMove(f"That order can now be for round {choices}, not for round {self.round}.")
