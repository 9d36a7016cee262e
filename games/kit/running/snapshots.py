"""A state as JSON, and back."""

from typing import Generic

import msgspec
from msgspec import Raw, Struct

from games.kit.agenda import Agenda
from games.kit.rules import Rules, State, View
from games.kit.steps import Step, World

FORMAT = 1


class _StoredAgenda(Struct):
    stack: list[Raw]
    lanes: list[list[Raw]]
    asked: list[int]
    turns: int
    loose_ends: list[list[Raw]]


class _Stored(Struct):
    format: int
    world: Raw
    agenda: _StoredAgenda


class _Tagged(Struct):
    step: str


class Snapshots(Generic[World]):
    def __init__(self, rules: Rules[World, View]) -> None:
        self._world = msgspec.json.Decoder(rules.world_type)
        self._steps = {step.tag(): msgspec.json.Decoder(step) for step in rules.step_types}

    def dump(self, state: State[World]) -> bytes:
        return msgspec.json.encode({"format": FORMAT, "world": state.world, "agenda": state.agenda})

    def load(self, snapshot: bytes) -> State[World]:
        stored = msgspec.json.decode(snapshot, type=_Stored)
        if stored.format != FORMAT:
            raise ValueError(f"This version of Turnpost cannot read snapshot format {stored.format}.")
        agenda = Agenda(
            stack=self._load_steps(stored.agenda.stack),
            lanes=[self._load_steps(lane) for lane in stored.agenda.lanes],
            asked=stored.agenda.asked,
            turns=stored.agenda.turns,
            loose_ends=[self._load_steps(steps) for steps in stored.agenda.loose_ends],
        )
        return State(self._world.decode(stored.world), agenda)

    def _load_steps(self, stored: list[Raw]) -> list[Step[World]]:
        return [self._load_step(raw) for raw in stored]

    def _load_step(self, stored: Raw) -> Step[World]:
        tag = msgspec.json.decode(stored, type=_Tagged).step
        if tag not in self._steps:
            raise ValueError(f"No step among the rules' step_types has the tag “{tag[:30]}”.")
        return self._steps[tag].decode(stored)
