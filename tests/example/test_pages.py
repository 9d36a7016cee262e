"""The code on the pages for game authors is real, and their commands work."""

import os
import re
import runpy
import shlex
import subprocess
import sys
import tomllib
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import pytest
from django.template import Context, Template

import games.kit
from games.bargello.game import BARGELLO
from games.kit.running.example import Example
from portal.learning.example_positions import position
from tests.example.poke.game import PIG_IN_A_POKE
from tests.example.poke.rules import View
from tests.portal.commands import manage

ROOT = Path(__file__).parents[2]
TUTORIAL, AGRICOLA = "adding-a-game.md", "agricola.md"

# What a fresh shell can run in a clone, as arguments to the Python that runs the tests.
PROGRAMS = {
    "scripts/turnpost": [str(ROOT / "manage.py")],
    ".venv/bin/pytest": ["-m", "pytest"],
    ".venv/bin/python": [],
}


def read(path):
    return (ROOT / path).read_text()


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", read(f"docs/{page}"), re.M | re.S)


def run(command, folder):
    """In a process of its own, with the settings that a fresh shell would give it."""
    environment = os.environ | {"PYTHONPATH": str(ROOT), "DJANGO_SETTINGS_MODULE": "portal.settings"}
    words = shlex.split(command)
    while "=" in words[0]:
        environment.update([words.pop(0).split("=")])
    program = [sys.executable, *PROGRAMS[words[0]]]
    return subprocess.run([*program, *words[1:]], cwd=folder, env=environment, capture_output=True, text=True)


@pytest.fixture
def commands():
    selfplay, conformance, record, example = "".join(blocks(TUTORIAL, "sh")).splitlines()
    return {"selfplay": selfplay, "conformance": conformance, "record": record, "example": example}


def test_the_tutorial_shows_all_of_the_example_and_nothing_else():
    *rules, game, probe, _board = blocks(TUTORIAL, "python")
    after_the_imports = read("tests/example/poke/rules.py").partition("\n)\n\n")[2]
    assert "\n\n".join(rules) == after_the_imports
    assert game == read("tests/example/poke/game.py")
    assert probe == read("tests/games/conformance/probes/poke.py")


def test_bots_play_the_example(commands, tmp_path):
    done = run(commands["selfplay"], tmp_path)
    assert done.stdout.count("after 9 moves") == 100, done.stderr


def test_the_conformance_command_picks_out_the_example(commands):
    """The suite itself runs what it picks, so here it only collects."""
    done = run(f"DJANGO_SETTINGS_MODULE=tests.settings {commands['conformance']} --collect-only -q", ROOT)
    assert set(re.findall(r"::\w+\[(.*)\]", done.stdout)) == {"poke", "poke-2", "poke-3", "poke-4"}


def test_the_recorder_finds_nothing_missing(commands, monkeypatch, capsys):
    module = commands["record"].removeprefix(".venv/bin/python -m ")
    # It sets the variable and sets Django up, and the tests have done both.
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr("django.setup", lambda: None)
    runpy.run_path(find_spec(module).origin, run_name="__main__")
    assert capsys.readouterr().out == ""


def test_bots_write_a_game_for_a_guide(commands, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    manage(*shlex.split(commands["example"].removeprefix("scripts/turnpost ")))
    assert Example.read(tmp_path / "example.toml").players == 3


def test_the_board_is_drawn_with_a_move_picked(tmp_path):
    names = {"View": View, **vars(games.kit)}
    exec(blocks(TUTORIAL, "python")[-1], names)
    manage("selfplay", "poke", "--players", 2, "--example", tmp_path / "example.toml")
    game = replace(PIG_IN_A_POKE, board=names["board"], example=tmp_path / "example.toml")
    board, player, _ = blocks(TUTORIAL, "django")

    context = Context(position(game, 0, 0, "swap"))
    drawn = Template(board).render(context)
    with context.push(seat=context["sitting"].seats[1]):
        panel = Template(player).render(context)

    assert re.findall(r'aria-pressed="true".*value="(.*?)"', drawn) == ["swap"]
    assert "Coins: 0" in panel


def test_the_figure_is_drawn():
    *_, figure = blocks(TUTORIAL, "django")
    drawn = Template(figure).render(Context({"game": BARGELLO}))
    assert "<figcaption>The table in mid-game." in drawn
    assert "Workshop" in drawn


def test_the_soak_runs_and_one_game_is_too_few(tmp_path):
    (command,) = blocks(AGRICOLA, "sh")
    done = run(f"{command} --games 1 --seed 0 --processes 1", tmp_path)
    assert "with no fault" in done.stdout, done.stderr
    assert (done.returncode, done.stderr.endswith("Play more games.\n")) == (1, True)


def test_agricolas_card_is_as_in_its_deck():
    (shown,) = map(tomllib.loads, blocks(AGRICOLA, "toml"))
    deck = tomllib.loads(read("games/agricola/rules/data/decks/e.toml"))
    (card,) = shown.pop("occupation")
    (real,) = (each for each in deck["occupation"] if each["id"] == card["id"])
    assert shown.items() <= deck.items()
    assert set(card.pop("rulings")) <= set(real.pop("rulings"))
    assert card == real


def test_agricolas_code_is_taken_from_its_source_and_its_tests():
    """The page may leave lines out."""
    sources = (
        "games/agricola/rules/powers/gathering.py",
        "tests/games/agricola/deck/test_occupation_gathering.py",
    )
    for block, source in zip(blocks(AGRICOLA, "python"), sources, strict=True):
        remaining = iter(read(source).splitlines())
        assert all(line in remaining for line in block.splitlines()), source
