"""Forgeries of the kinds that fuzzing found, in the last moves of a real game."""

from dataclasses import replace

import pytest

from games.bargello.game import BARGELLO
from games.kit.running.registry import register
from portal.history.files import bounds
from portal.site import commands
from tests.fuzz.forgeries import MOVES, as_file, excerpt
from tests.fuzz.games import proved
from tests.games.recorded.record import FOLDER
from tests.portal.history.files.test_damaged_files import changed, refusal
from tests.portal.history.looking import imported


@pytest.fixture
def parts(db, monkeypatch):
    """The rules have had a fix since, so its positions are taken on trust."""
    monkeypatch.setattr(commands, "migrate", lambda: None)
    file, proof = proved(FOLDER / "bargello-2.json")
    register(replace(BARGELLO, fixes=BARGELLO.fixes + 1))
    yield excerpt(file, proof, len(file.moves) - MOVES - 9)
    register(BARGELLO)


def line(**fields):
    return [{"kind": "round", "text": "A round began.", **fields}]


@pytest.mark.parametrize(
    ("path", "value", "told"),
    [
        ("position.world.dice.rolls", 2**31, "a number beyond 100,000"),
        ("position.world.dice.seed", "\0", "text that cannot be stored"),
        ("position.world.dice.seed", "x" * 101, "text that cannot be stored"),
        ("position.padding", [0] * 20_000, "over 50,000 bytes"),
        ("position.agenda.turns", -7, "from below 0"),
        ("position.agenda.stack.0.turn", -7, "from below 0"),
        ("position.agenda.asked", [1], "another number of players"),
        ("events", line(facts={"round": 10**400}), "too large"),
        ("events", line(text="x" * 10_000), "too large"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_forged_scene_is_refused(parts, path, value, told):
    document, kept = parts
    reason = refusal(as_file(document, changed(kept, f"scenes.1.{path}", value)))
    assert "move 1" in reason
    assert told in reason


def test_a_position_that_waits_for_a_stranger_is_refused(parts):
    document, kept = parts
    agenda = kept["scenes"][1]["position"]["agenda"]
    next(steps for steps in (*agenda["lanes"], agenda["stack"]) if steps)[-1]["seat"] = 2
    assert "a seat that is not there" in refusal(as_file(document, kept))


def test_an_endless_log_is_refused(parts):
    document, kept = parts
    kept["scenes"][0]["events"] = line() * (bounds.MOST_LINES + 1)
    assert "over 50,000 lines" in refusal(as_file(document, kept))


def test_a_result_without_a_winner_is_refused(parts):
    document, kept = parts
    document["result"]["places"] = kept["result"]["places"] = [2, 2]
    assert "impossible place" in refusal(as_file(document, kept))


def test_a_position_that_a_games_templates_fail_on_is_shown_plainly(parts, visitor, caplog):
    document, kept = parts
    for scene in kept["scenes"]:
        scene["position"]["world"]["workers"]["C1"] = 7
    table = imported(as_file(document, kept))

    page, replay = visitor.page(table), visitor.page(table, "replay/")

    assert (page.status_code, replay.status_code) == (200, 200)
    assert "The board could not be drawn" in page.text
    assert "A board could not be drawn in history/replay.html." in caplog.messages
