"""No test here asks for the database, so any use of it would fail."""

import json

import pytest
from django.core.management import CommandError

from games.kit.running.example import Example
from games.kit.running.registry import game_named
from tests.portal.commands import manage


def records(line):
    printed = [json.loads(each) for each in manage("selfplay", *line.split(), "--json")]
    for record in printed:
        assert record.pop("seconds") >= 0
    return printed


def test_json_has_one_line_for_each_game():
    games = records("bazaar --players 3 --games 4 --seed 10")
    assert [game["seed"] for game in games] == [10, 11, 12, 13]
    for game in games:
        assert set(game) == {"seed", "moves", "scores", "places"}
        assert len(game["scores"]) == len(game["places"]) == 3


def test_a_seed_gives_the_same_game_in_any_run():
    assert records("bazaar --players 2 --games 3 --seed 1")[2:] == records("bazaar --players 2 --seed 3")


def test_one_bot_name_serves_for_all_seats():
    assert records("bazaar --players 2 --bots random") == records("bazaar --players 2 --bots random,random")


def test_each_seat_gets_its_own_bot():
    assert records("bargello --players 2 --bots random,standard")[0]["places"] == [2, 1]


def test_options_reach_the_game():
    short, long = (records(f"bazaar --players 2 --option rounds={rounds}")[0] for rounds in (1, 2))
    assert short["moves"] < long["moves"]


def test_without_json_it_prints_sentences():
    assert manage("selfplay", "bazaar", "--players", 2, "--seed", 7)[0].startswith("Seed 7: scores")


def test_the_summary_comes_last_and_keeps_out_of_json(capsys):
    line = ["selfplay", "bazaar", "--players", 2, "--games", 2]
    printed = manage(*line)
    assert printed[3].split()[:2] == ["Seat", "Wins"]
    assert printed[-1].endswith("2 (100.0%)")
    assert capsys.readouterr().err == ""

    assert len(manage(*line, "--json")) == 2
    assert "All random" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("chess --players 2", "no game"),
        ("bazaar", "--players"),
        ("bazaar --players 6", "2 to 5"),
        ("bazaar --players two", "--players"),
        ("bazaar --players 2 --games 0", "--games"),
        ("bazaar --players 2 --bots clever", "no bot"),
        ("bazaar --players 3 --bots random,random", "one for each"),
        ("bazaar --players 2 --option rounds", "KEY=VALUE"),
        ("bazaar --players 2 --option rounds=9", "2 or 1"),
        ("bazaar --players 2 --option colour=red", "no option"),
    ],
)
def test_a_mistake_is_explained(line, complaint):
    with pytest.raises(CommandError, match=complaint):
        manage("selfplay", *line.split())


def test_a_game_is_written_down_for_a_guide(tmp_path):
    path = tmp_path / "example.toml"
    [record] = records(f"florence --players 3 --example {path}")

    example = Example.read(path)
    match = example.after(game_named("florence"), len(example.moves))
    assert match.result().scores == record["scores"]
