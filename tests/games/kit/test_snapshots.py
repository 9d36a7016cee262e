import json

import pytest

from games.kit.running.match import Match
from tests.bazaar.game import BAZAAR
from tests.games.kit.bazaars import stocking, trading


def test_steps_are_stored_under_their_tags():
    match = trading()
    match.play(0, "draw")
    stored = json.loads(match.snapshot())
    assert stored["format"] == 1
    assert [step["step"] for step in stored["agenda"]["stack"]] == [
        "next_round",
        "next_trader",
        "done",
        "toll",
    ]


def test_lanes_and_their_numbers_survive():
    match = stocking()
    match.play(1, "choose silk tea")
    loaded = Match.load(BAZAAR, match.snapshot())
    assert [loaded.sight(seat) for seat in range(3)] == [match.sight(seat) for seat in range(3)]
    assert loaded.play(0, "choose salt tea") == match.play(0, "choose salt tea")
    assert loaded.snapshot() == match.snapshot()


def test_a_snapshot_from_before_a_field_was_added_still_loads():
    stored = json.loads(stocking().snapshot())
    del stored["world"]["garden"]
    assert Match.load(BAZAAR, json.dumps(stored).encode()).snapshot() == stocking().snapshot()


def test_another_format_is_refused():
    stored = json.loads(stocking().snapshot()) | {"format": 2}
    with pytest.raises(ValueError, match="snapshot format 2"):
        Match.load(BAZAAR, json.dumps(stored).encode())
