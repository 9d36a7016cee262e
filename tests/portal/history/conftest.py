from dataclasses import replace

import pytest

from games.kit.running.registry import register
from portal.site import commands
from tests.bazaar.game import BAZAAR
from tests.bazaar.rules import Trade
from tests.portal.history.endings import ONE_ROUND, play_out
from tests.portal.persons import Person


@pytest.fixture(autouse=True)
def _migrated_already(monkeypatch):
    """Looking for migrations takes a command longer than its work does."""
    monkeypatch.setattr(commands, "migrate", lambda: None)


@pytest.fixture
def dan(db):
    return Person.named("dan")


@pytest.fixture
def short_table(clock, a_table):
    """One round of Bazaar: two turns for each seat."""
    return lambda *people, **terms: a_table(*people, options=ONE_ROUND, **terms)


@pytest.fixture
def finished(short_table, ann, bob):
    """Six moves. Each has chosen and stacked, then ann has bid 2 and bob 1, and ann wins by 5 to 4."""
    return play_out(short_table(ann, bob), 5, 4)


@pytest.fixture
def change_bazaar():
    """Takes fields of `Game`."""
    yield lambda **fields: register(replace(BAZAAR, **fields))
    register(BAZAAR)


@pytest.fixture
def fix_a_bug(monkeypatch, change_bazaar):
    """From this call on, a bid earns no fame."""
    bid = Trade._bid

    def corrected(self, world, move, flow):
        fame = world.traders[self.seat].fame
        bid(self, world, move, flow)
        world.traders[self.seat].fame = fame

    def fix():
        monkeypatch.setattr(Trade, "_bid", corrected)
        change_bazaar(fixes=1)

    return fix
