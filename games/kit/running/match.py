"""One game being played. It keeps the state to itself and hands out sights."""

from dataclasses import dataclass
from typing import NamedTuple

from games.kit.board import Scene
from games.kit.briefing import Briefing
from games.kit.dice import Dice, Seed
from games.kit.events import Event
from games.kit.game import SomeGame
from games.kit.notation import Move
from games.kit.offers import Decision
from games.kit.options import Options
from games.kit.result import Result
from games.kit.rules import State
from games.kit.steps import World


class Played(NamedTuple):
    move: str
    """In canonical form."""
    events: list[Event]

    @property
    def revealed(self) -> bool:
        return any(event.revealed for event in self.events)


class Preview(NamedTuple):
    move: str
    reveals: bool
    ends_turn: bool
    ends_game: bool = False


@dataclass(frozen=True)
class Sight:
    """All that one seat, or a spectator, may know. Pages, mail, the API and bots work from this."""

    game: SomeGame
    seat: int | None
    view: object
    decision: Decision | None

    def preview(self, text: str) -> Preview:
        """Try a move on an imagined state, which cannot give anything away. Raises IllegalMove."""
        assert self.seat is not None
        imagined = Match(self.game, self.game.rules.imagine(self.view, "preview"))
        turn = imagined.turn_owed(self.seat)
        played = imagined.play(self.seat, text)
        ends_turn = turn != imagined.turn_owed(self.seat)
        return Preview(played.move, played.revealed, ends_turn, imagined.result() is not None)

    def briefing(self) -> Briefing:
        return self.game.briefing(Scene(self.view, self.seat, self.decision))

    def bot_move(self, level: str, dice: Dice) -> str:
        assert self.decision is not None
        return self.game.bot(level)(self.view, self.decision, dice)


class Match:
    def __init__(self, game: SomeGame, state: State[World]) -> None:
        self.game = game
        self._state = state

    @classmethod
    def start(
        cls, game: SomeGame, players: int, options: Options, seed: Seed, revision: int
    ) -> tuple["Match", list[Event]]:
        state, events = game.rules.setup(players, options, seed, revision)
        return cls(game, state), events

    @classmethod
    def load(cls, game: SomeGame, snapshot: bytes) -> "Match":
        return cls(game, game.snapshots.load(snapshot))

    @property
    def players(self) -> int:
        return len(self._state.agenda.lanes)

    def snapshot(self) -> bytes:
        return self.game.snapshots.dump(self._state)

    def play(self, seat: int, text: str) -> Played:
        move = Move(text)
        events = self.game.rules.apply(self._state, seat, move)
        return Played(str(move), events)

    def decision(self, seat: int, reasons: bool = True) -> Decision | None:
        """`reasons` fills `barred`, which only pages and mail read."""
        return self.game.rules.decision(self._state, seat, reasons)

    def turn_owed(self, seat: int) -> int | None:
        """The `turn` of the seat's decision, without working out its offers."""
        return self._state.agenda.turn_owed(seat)

    def owing(self) -> list[int]:
        """The seats that the game is waiting for."""
        return self._state.agenda.owing()

    def sight(self, seat: int | None, reasons: bool = True) -> Sight:
        decision = None if seat is None else self.decision(seat, reasons)
        return Sight(self.game, seat, self.view(seat), decision)

    def view(self, seat: int | None) -> object:
        return self.game.rules.view(self._state, seat)

    def stage(self) -> str:
        return self.game.rules.stage(self._state)

    def scores(self) -> list[int] | None:
        return self.game.rules.scores(self._state)

    def first_seat(self) -> int:
        return self.game.rules.first_seat(self._state)

    def result(self) -> Result | None:
        return self.game.rules.result(self._state)
