"""What the table page's forms send."""

from enum import StrEnum
from typing import NamedTuple

from django.http import QueryDict

from games.kit.notation import LONGEST_MOVE


class Intent(StrEnum):
    """The name of the button that was pressed."""

    UNDO = "undo"
    SUGGEST = "suggest"
    SEND = "send"
    """The red button: the move is confirmed."""
    PICK = "pick"
    """A part of a move was picked."""
    MOVE = "move"
    """A whole move, which may need confirming."""


class Pressed(NamedTuple):
    intent: Intent
    text: str
    token: str
    looked_harmless: bool
    """The red button did not warn that the move reveals something."""


def read_press(data: QueryDict) -> Pressed:
    """A plain form sends its move as several fields called `move`, one for each parameter."""
    intent = next((each for each in Intent if each in data), Intent.MOVE)
    return Pressed(intent, clipped(" ".join(data.getlist(intent))), data.get("token", ""), "harmless" in data)


def clipped(text: str) -> str:
    """One character too long stays too long, so that the rules refuse it."""
    return text.strip()[: LONGEST_MOVE + 1]
