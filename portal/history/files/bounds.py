"""What no real game comes near. A file's own positions and log are held to it before the rules see them."""

from collections.abc import Iterator, Sequence

import msgspec

from games.kit.agenda import Agenda
from games.kit.steps import Question, World
from portal.history.files.gamefile import BadFile, Scene

LARGEST_POSITION = 50_000
LONGEST_WORDS = 100
LARGEST_NUMBER = 100_000
MOST_LINES = 50_000
LARGEST_LINE = 10_000


def check_log(scenes: Sequence[Scene]) -> None:
    if sum(len(scene.events) for scene in scenes) > MOST_LINES:
        raise BadFile(f"Its log has over {MOST_LINES:,} lines.")
    for number, scene in enumerate(scenes):
        for event in scene.events:
            numbers = (abs(each) for each in event.facts.values() if isinstance(each, int))
            if len(msgspec.json.encode(event)) > LARGEST_LINE or max(numbers, default=0) > LARGEST_NUMBER:
                raise BadFile(f"The log of {move_or_set_up(number)} has a line that is too large.")


def move_or_set_up(number: int) -> str:
    return f"move {number}" if number else "the set-up"


def fault_in_position(position: bytes) -> str:
    """Empty if there is none."""
    if len(position) > LARGEST_POSITION:
        return f"It is over {LARGEST_POSITION:,} bytes."
    for value in _values(msgspec.json.decode(position)):
        if isinstance(value, str) and (len(value) > LONGEST_WORDS or "\0" in value):
            return "It has text that cannot be stored."
        if isinstance(value, int | float) and abs(value) > LARGEST_NUMBER:
            return f"It has a number beyond {LARGEST_NUMBER:,}."
    return ""


def fault_in_agenda(agenda: Agenda[World], players: int) -> str:
    """The portal itself stores these counts and looks up these seats, also for steps that come later."""
    if {len(agenda.lanes), len(agenda.asked)} != {players}:
        return "It is for another number of players."
    steps = [step for each in (agenda.stack, *agenda.lanes, *agenda.loose_ends) for step in each]
    if min(agenda.turns, *agenda.asked, *(min(step.turn, step.serial) for step in steps)) < 0:
        return "It counts turns from below 0."
    if any(isinstance(step, Question) and step.seat not in range(players) for step in steps):
        return "It waits for a seat that is not there."
    return ""


def _values(node: object) -> Iterator[object]:
    if isinstance(node, dict):
        node = [*node, *node.values()]
    if isinstance(node, list):
        for each in node:
            yield from _values(each)
    else:
        yield node
