"""An author who forgets a piece is told which."""

from dataclasses import replace

import pytest

from games.kit import Automatic, Question, Step
from games.kit.running.installing import UnfinishedGame, game_in
from games.kit.running.match import Match
from games.kit.running.selfplay import play_out
from tests.example.poke import game
from tests.example.poke.game import PIG_IN_A_POKE
from tests.example.poke.rules import NextTurn, PigInAPoke, Turn


class Mute(Question):
    pass


class Idle(Automatic):
    pass


class Neither(Step):
    pass


class Twin(Turn, tag="turn"):
    pass


def rules_with(**changes):
    return {"rules": type("Changed", (PigInAPoke,), changes)()}


def test_a_game_is_found_in_its_package():
    assert game_in("tests.example.poke") is PIG_IN_A_POKE
    with pytest.raises(UnfinishedGame, match=r"tests/example/game\.py must hold one Game"):
        game_in("tests.example")


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        ({"slug": "pig"}, "Give it the slug “poke”"),
        ({"players": (2, 4)}, "Give `players` as a range"),
        ({"players": range(2, 2)}, "Give `players` as a range"),
        ({"rules": PigInAPoke}, "Give `rules` an instance"),
        (rules_with(world_type=None), "Set Changed.world_type"),
        (rules_with(step_types=()), "Set Changed.step_types"),
        (rules_with(verbs=()), "Set Changed.verbs"),
        (rules_with(step_types=(Mute,)), "Write Mute.prompt.\n- Write Mute.offers.\n- Write Mute.play."),
        (rules_with(step_types=(Idle,)), "Write Idle.run."),
        (rules_with(step_types=(Neither,)), "Make Neither a Question or an Automatic step."),
        (rules_with(step_types=(Turn, Twin)), "2 have “turn”"),
    ],
)
def test_a_mistake_stops_the_start_with_advice(monkeypatch, mistake, advice):
    monkeypatch.setattr(game, "PIG_IN_A_POKE", replace(PIG_IN_A_POKE, **mistake))
    with pytest.raises(UnfinishedGame, match=advice):
        game_in("tests.example.poke")


def test_a_step_that_is_not_listed_is_named():
    forgetful = replace(PIG_IN_A_POKE, **rules_with(step_types=(NextTurn,)))
    match, _ = Match.start(forgetful, 2, {}, "seed", 1)
    with pytest.raises(ValueError, match="step_types has the tag “turn”"):
        Match.load(forgetful, match.snapshot())


def test_self_play_says_when_the_steps_run_out_without_a_result():
    endless = replace(PIG_IN_A_POKE, **rules_with(result=lambda *_: None))
    with pytest.raises(RuntimeError, match="nobody is asked anything, yet the rules give no result"):
        play_out(endless, ["random"] * 2, {}, 1)
