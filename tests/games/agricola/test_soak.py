"""The short soak. `python -m tests.games.agricola.soak` is the long one."""

import pytest

from games.agricola.rules.actions.taking import Take
from tests.games.agricola.soak import HAND_CARDS, SoakFault, soak


def test_games_that_lean_towards_cards_end_without_a_fault_and_show_most_cards_at_work():
    findings = soak(range(10))
    assert len(findings.effective) > 60

    # Enough cards have been seen at work, so these games are spared the replays that look for more.
    findings.add(soak(range(10, 25), effective=dict.fromkeys(HAND_CARDS, 0)))
    assert findings.games == 25
    assert len(set(findings.played) & set(HAND_CARDS)) > 100


def test_a_fault_is_reported_with_its_seed(monkeypatch):
    monkeypatch.setattr(Take, "goods", lambda *_: {"wood": 1, "food": -9})
    with pytest.raises(SoakFault, match="Seed 3"):
        soak(range(3, 4))
