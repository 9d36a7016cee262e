import pytest

from games.agricola.rules.cards import CARDS
from tests.games.agricola.made_up_cards import HAND_CARDS


@pytest.fixture
def hand_cards(monkeypatch):
    for card in HAND_CARDS:
        monkeypatch.setitem(CARDS, card.id, card)
