"""What the maker of a table can choose about its game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import TypeAlias

from games.kit.notation import IllegalMove, Move
from games.kit.phrases import listed
from games.kit.words import words_of

Options: TypeAlias = Mapping[str, str]

LONGEST_LIST = 2000
_MOST_DESCRIBED = 12


class BadSetup(Exception):
    """A table cannot be set up like this. The message says what would do."""


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    choices: Mapping[str, str]
    """Each value with its label. The first is the default."""
    players: Mapping[str, range] = field(default_factory=dict)
    """For a value that does not suit every table, the numbers of players that it does suit."""
    quiet: bool = False
    """The lobby mentions it only if it is changed."""

    @property
    def default(self) -> str:
        return next(iter(self.choices))

    def checked(self, value: str, players: int) -> str:
        if value not in self.choices:
            raise BadSetup(f"The option “{self.key}” must be {listed(self.choices, 'or')}.")
        if value in self.players and players not in self.players[value]:
            counts = listed(map(str, self.players[value]), "or")
            raise BadSetup(f"“{self.label}: {self.choices[value]}” needs {counts} players.")
        return value

    def described(self, value: str) -> str:
        is_news = value in self.choices and not (self.quiet and value == self.default)
        return f"{self.label}: {self.choices[value]}" if is_news else ""


@dataclass(frozen=True)
class ListOption:
    """Any number of named things, typed as in a move. It is stored as their ids, with commas between."""

    key: str
    label: str
    names: Mapping[str, str]
    """By id."""
    wanted: str
    """As in "an occupation"."""
    help: str
    default = ""

    def checked(self, value: str, players: int) -> str:
        if len(value) > LONGEST_LIST:
            raise BadSetup(f"“{self.label}” takes at most {LONGEST_LIST} characters.")
        items = (item for item in re.split(r"[,;\n]", value) if words_of(item) not in ((), ("none",)))
        return ",".join(sorted({each for item in items for each in self._named_in(item)}))

    def read(self, value: str) -> list[str]:
        return [each for each in value.split(",") if each in self.names]

    def described(self, value: str) -> str:
        names = [self.names[each] for each in self.read(value)]
        if len(names) > _MOST_DESCRIBED:
            names[_MOST_DESCRIBED:] = [f"{len(names) - _MOST_DESCRIBED} more"]
        return f"{self.label}: {listed(names)}" if names else ""

    def _named_in(self, item: str) -> list[str]:
        try:
            return Move(f"list {item}").each_once(self.names, self.wanted)
        except IllegalMove as refusal:
            near = get_close_matches(item.strip().title(), self.names.values(), n=1, cutoff=0.8)
            guess = f" Did you mean {near[0]}?" if near else ""
            raise BadSetup(f"{self.label}: {refusal}{guess}") from None
