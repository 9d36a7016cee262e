import pytest

from tests.portal.clocks.conftest import banked
from tests.portal.clocks.waiting import take_turn
from tests.portal.history.conftest import (
    _migrated_already,
    change_bazaar,
    dan,
    finished,
    fix_a_bug,
    short_table,
)
from tests.portal.persons import Person
from tests.portal.play.test_faults import paused as broken
from tests.portal.replies.conftest import post

__all__ = [
    "_migrated_already",
    "banked",
    "broken",
    "change_bazaar",
    "dan",
    "finished",
    "fix_a_bug",
    "post",
    "short_table",
]

_PLAIN_MOVES = {"choose": "choose silk tea", "stack": "stack silk tea", "bid": "bid 0", "done": "done"}


@pytest.fixture(autouse=True)
def _plain_bot(change_bazaar):
    """It never sells or draws, so its moves can be counted."""
    change_bazaar(bots={"standard": lambda _, decision, __: _PLAIN_MOVES[decision.offers[0].verb]})


@pytest.fixture
def other_mod(db):
    return Person.named("otto", moderator=True)


@pytest.fixture
def three(clock, a_table, ann, bob, cat):
    """Like `trading`, with cat in the third seat. Six moves stand."""
    table = a_table(ann, bob, cat)
    take_turn(table, cat, bob, ann)
    return table
