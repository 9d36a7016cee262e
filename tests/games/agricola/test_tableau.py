"""What is remembered about the cards in play."""

from games.agricola.rules.cards import CARDS
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import any_time_rates
from tests.games.agricola.positions import ANN, starting
from tests.games.agricola.soak import blanked


def test_every_power_that_acts_at_will_says_what_it_grants():
    powers = [power for card in CARDS.values() for power in card.powers if power.answers("at_will")]
    assert powers
    assert [power.card for power in powers if not power.grants()] == []


def test_nothing_remembered_of_a_card_outlasts_a_change_to_it():
    world = starting(2).world
    world.farms[ANN].cards.append("fireplace_2")

    def cooks_sheep():
        return any(rate.good == "sheep" for rate in any_time_rates(Farmer(world, ANN)))

    assert cooks_sheep()
    with blanked("fireplace_2"):
        assert not cooks_sheep()
    assert cooks_sheep()
