"""A game as the portal knows it: its name, its options, its rules and its computer players."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from games.kit.board import Board, Scene
from games.kit.briefing import Briefing, plain_briefing
from games.kit.dice import Dice
from games.kit.offers import Decision
from games.kit.options import BadSetup, ListOption, Option, Options
from games.kit.orders import Orders
from games.kit.phrases import listed
from games.kit.rules import Rules, View
from games.kit.running.snapshots import Snapshots
from games.kit.steps import World

Seen = TypeVar("Seen", contravariant=True)

RANDOM_BOT = "random"
STANDARD_BOT = "standard"


class Bot(Protocol[Seen]):
    def __call__(self, view: Seen, decision: Decision, dice: Dice, /) -> str: ...


@dataclass(frozen=True)
class Game(Generic[World, View]):
    slug: str
    title: str
    blurb: str
    players: range
    rules: Rules[World, View]
    options: tuple[Option | ListOption, ...] = ()
    bots: Mapping[str, Bot[View]] = field(default_factory=dict)
    board: Callable[[Scene[View]], Board] | None = None
    """Without one, the page shows the view as a list and the offers as plain forms."""
    briefing: Callable[[Scene[View]], Briefing] = plain_briefing
    """The position and the numbered choices of a turn mail."""
    orders: Orders[View] | None = None
    example: Path | None = None
    """A game in TOML, whose positions illustrate the guide."""
    revision: int = 1
    """Raised by a deliberate change of rules or data. A table keeps the revision that it began with."""
    fixes: int = 0
    """Raised by a bug fix that would make old moves replay differently."""

    @cached_property
    def snapshots(self) -> Snapshots[World]:
        return Snapshots(self.rules)

    @property
    def bot_levels(self) -> list[str]:
        return list(dict.fromkeys([RANDOM_BOT, *self.bots, STANDARD_BOT]))

    @property
    def offered_levels(self) -> list[str]:
        """Those that people may choose to play against."""
        return [level for level in self.bot_levels if level != RANDOM_BOT]

    def bot(self, level: str) -> Bot[View]:
        """A game without a standard bot of its own gets the random player under that name too."""
        if level not in self.bot_levels:
            raise BadSetup(f"{self.title} has no bot “{level}”. Choose {listed(self.bot_levels, 'or')}.")
        return self.bots.get(level, _random_player)

    def check_setup(self, players: int, chosen: Options) -> dict[str, str]:
        """The chosen options, with defaults for the rest."""
        if players not in self.players:
            raise BadSetup(f"{self.title} is for {self.players[0]} to {self.players[-1]} players.")
        known = {option.key: option for option in self.options}
        for key in chosen:
            if key not in known:
                raise BadSetup(f"{self.title} has no option “{key[:30]}”.")
        options = {
            key: option.checked(chosen.get(key, option.default), players) for key, option in known.items()
        }
        self.rules.check_options(players, options)
        return options


def _random_player(view: object, decision: Decision, dice: Dice, /) -> str:
    return decision.random_move(dice)


# Whoever holds a game of unknown kind only hands its world and its view back to it.
SomeGame: TypeAlias = Game[Any, Any]
