"""No card in the data lacks behaviour, a test of its example, or a test of any ruling."""

from importlib import import_module
from pkgutil import iter_modules

import pytest

from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import DECKS, SPACES
from games.agricola.rules.faces import HAND_KINDS
from games.kit import IllegalMove
from tests.games.agricola import deck
from tests.games.agricola.deck.tables import EXAMPLES, RULINGS
from tests.games.agricola.soak import blanked

HAND_CARDS = [card for card in CARDS.values() if card.face.kind in HAND_KINDS]


@pytest.fixture(autouse=True, scope="module")
def _all_card_tests():
    for module in iter_modules(deck.__path__):
        import_module(f"{deck.__name__}.{module.name}")


def test_the_e_deck_is_whole():
    (cards,) = [each for each in DECKS if each.name == "E"]
    assert [face.number for face in cards.minor] == [*range(11, 63), 338]
    assert [face.number for face in cards.occupation] == [*range(147, 219), 341]


def test_every_card_has_behaviour():
    idle = [card for card in HAND_CARDS if not card.powers and card.id not in SPACES]
    assert [card.id for card in idle if not (card.face.vp and "only scores" in card.face.text)] == []


def test_every_card_has_words_and_every_name_in_its_figures_exists():
    assert [card.id for card in HAND_CARDS if not (card.face.text and card.face.example)] == []
    for card in HAND_CARDS:
        for figures in card.face.powers:
            assert set(figures.get("spaces", ())) <= set(SPACES), card.id
            named = [figures.get(key, ()) for key in ("also_from", "fee_for", "later")]
            assert {each for names in named for each in names} <= set(CARDS), card.id


def test_every_example_and_every_ruling_has_a_test():
    assert set(EXAMPLES) == {card.id for card in HAND_CARDS}
    rulings = {(card.id, number) for card in HAND_CARDS for number in range(1, len(card.face.rulings) + 1)}
    assert set(RULINGS) == rulings


@pytest.mark.parametrize("card", [card.id for card in HAND_CARDS])
def test_the_test_of_an_example_fails_if_the_card_does_nothing(card):
    with blanked(card), pytest.raises((AssertionError, IllegalMove, LookupError, pytest.fail.Exception)):
        EXAMPLES[card][0]()
