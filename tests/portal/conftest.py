from datetime import UTC, datetime
from itertools import count

import pytest
import time_machine
from django.core.cache import caches
from django.test import TransactionTestCase
from django.utils import timezone

from portal.lobby import seating
from portal.play import moves, thinking
from portal.play.models import Heartbeat
from portal.site import background
from portal.site.paces import forget_paces
from tests.portal.emptying import empty_the_database
from tests.portal.persons import Person, Visitor


@pytest.fixture(scope="session", autouse=True)
def _emptied_quickly():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", lambda _: empty_the_database())
        yield


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    for cache in caches.all():
        cache.clear()
    forget_paces()


@pytest.fixture(autouse=True)
def _repeatable_chance(monkeypatch):
    """Each table and each bot move still has a seed of its own, but the same one on every run."""
    numbers = count(1)
    for module in (moves, thinking):
        monkeypatch.setattr(module, "secret_seed", lambda: f"{next(numbers):032x}")


class Clock:
    def __init__(self, traveller):
        self._traveller = traveller

    def shift(self, delta):
        """Time passes with the site up: its sweep has beaten all along, though it has yet to act."""
        self._traveller.shift(delta)
        Heartbeat.objects.update(at=timezone.now())

    def move_to(self, moment):
        self.shift(moment - timezone.now())

    def only_time(self, delta):
        """Time passes, and the test plays the parts of the sweep and the web processes."""
        self._traveller.shift(delta)

    def outage(self, delta):
        """Time passes with everything stopped."""
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now()})
        self._traveller.shift(delta)


@pytest.fixture
def clock(db):
    """Stands still at noon on Monday 7 January 2030 until it is shifted."""
    with time_machine.travel(datetime(2030, 1, 7, 12, tzinfo=UTC), tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture
def commits(transactional_db):
    """Transactions really commit, so other threads see them and calls after a commit are made."""
    yield
    background.wait_until_done()


@pytest.fixture
def ann(db):
    return Person.named("ann")


@pytest.fixture
def bob(db):
    return Person.named("bob")


@pytest.fixture
def cat(db):
    return Person.named("cat")


@pytest.fixture
def mod(db):
    return Person.named("mona", moderator=True)


@pytest.fixture
def visitor(db):
    return Visitor()


@pytest.fixture
def a_table(db):
    """Seats these people in order. The game starts unless `players` leaves a seat empty."""

    def build(host, *others, game="bazaar", bots=0, players=None, **terms):
        players = players or 1 + len(others) + bots
        table = seating.open_table(host.user, seating.Terms(game, players, bots, **terms))
        for person in others:
            seating.join(table.pk, person.user)
        table.refresh_from_db()
        return table

    return build


@pytest.fixture
def stocking(clock, a_table, ann, bob):
    """Bazaar as it starts, with a day for each move: ann and bob both have wares to choose."""
    return a_table(ann, bob)


@pytest.fixture
def trading(stocking, ann, bob):
    """Bazaar with the first stalls open: ann is to bid, plant or draw, and then bob."""
    bob.play(stocking, "choose silk tea", "stack tea silk")
    ann.play(stocking, "choose silk salt", "stack silk salt")
    return stocking


@pytest.fixture
def with_an_order(clock, a_table, ann, bob, cat):
    """Ann is to trade, then bob, then cat, who has an order to plant."""
    table = a_table(ann, bob, cat)
    for person in (cat, bob, ann):
        person.play(table, "choose silk tea", "stack silk tea")
    cat.order(table, "order plant a1 a2")
    return table
