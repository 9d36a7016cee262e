from dataclasses import replace

import pytest
from django.core.management import CommandError

from games.kit.running.registry import register
from portal.play.models import Table
from portal.play.refusals import CannotUndo
from tests.bazaar.game import BAZAAR
from tests.bazaar.rules import Trade
from tests.portal.commands import manage
from tests.portal.positions import editing, play_on, state_of


@pytest.fixture
def fix_a_bug(monkeypatch):
    """From this call on, a bid earns one more fame."""
    bid = Trade._bid

    def corrected(self, world, move, flow):
        bid(self, world, move, flow)
        world.traders[self.seat].fame += 1

    def fix(announced=True):
        monkeypatch.setattr(Trade, "_bid", corrected)
        register(replace(BAZAAR, fixes=int(announced)))

    yield fix
    register(BAZAAR)


def assert_a_difference():
    with pytest.raises(CommandError, match="1 of 1") as failure:
        manage("checkgames")
    assert failure.value.returncode == 1


def test_open_and_running_tables_pass(a_table, trading, ann):
    a_table(ann, players=2)
    assert "none differs" in manage("checkgames")[-1]


def test_a_changed_snapshot_is_found(trading):
    with editing(trading) as state:
        state.world.traders[0].coins += 1
    assert_a_difference()


@pytest.mark.parametrize("text", ["bid 2", "nonsense"])
def test_a_changed_move_is_found(trading, ann, text):
    ann.play(trading, "bid 1")
    trading.moves.filter(text="bid 1").update(text=text)
    assert_a_difference()


@pytest.mark.parametrize("damage", [{"snapshot": b"{"}, {"seed": "0" * 32}, {"slug": "chess"}])
def test_a_damaged_table_is_found(trading, damage):
    Table.objects.update(**damage)
    assert_a_difference()


@pytest.mark.parametrize("part", ["scores", "places"])
def test_a_changed_result_is_found(stocking, part):
    play_on(stocking, 100)
    Table.objects.update(result={**stocking.result, part: [99, 99]})
    assert_a_difference()


def test_a_change_of_rules_that_was_not_announced_is_found(trading, ann, fix_a_bug):
    ann.play(trading, "bid 1")
    fix_a_bug(announced=False)
    assert_a_difference()


def test_a_bug_fix_applies_from_the_next_move_and_leaves_the_past_alone(trading, ann, bob, fix_a_bug):
    ann.play(trading, "bid 1")
    fix_a_bug()
    assert "not replayed" in manage("checkgames")[0]

    bob.play(trading, "bid 1")

    assert [trader.fame for trader in state_of(trading).world.traders] == [2, 3]
    manage("checkgames")


def test_undo_goes_back_as_far_as_a_bug_fix_and_no_further(trading, ann, bob, fix_a_bug):
    ann.play(trading, "bid 1")
    before = state_of(trading)
    fix_a_bug()
    with pytest.raises(CannotUndo, match="corrected"):
        ann.undo(trading)

    bob.play(trading, "bid 1")
    bob.undo(trading)

    assert state_of(trading) == before
    with pytest.raises(CannotUndo, match="corrected"):
        ann.undo(trading)
    manage("checkgames")


def test_moves_after_a_bug_fix_are_still_checked(trading, ann, fix_a_bug):
    fix_a_bug()
    ann.play(trading, "bid 1")
    trading.moves.filter(text="bid 1").update(text="bid 2")
    assert_a_difference()
