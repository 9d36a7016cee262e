import pytest

from games.kit import IllegalMove
from games.kit.running.match import Preview
from games.kit.running.selfplay import play_out
from tests.bazaar.game import BAZAAR
from tests.games.kit.bazaars import stocking, trading


@pytest.mark.parametrize(
    ("start", "seat", "text", "preview"),
    [
        (stocking, 0, "choose TEA sil", Preview("choose tea silk", reveals=False, ends_turn=False)),
        (trading, 0, "bid 01", Preview("bid 1", reveals=False, ends_turn=True)),
        (trading, 0, "sell", Preview("sell", reveals=False, ends_turn=False)),
        (trading, 1, "sell", Preview("sell", reveals=False, ends_turn=False)),
    ],
)
def test_a_preview_tells_what_a_move_would_do_without_making_it(start, seat, text, preview):
    match = start()
    assert match.sight(seat).preview(text) == preview
    assert match.snapshot() == start().snapshot()


def test_a_preview_warns_of_a_reveal_and_refuses_an_illegal_move():
    assert trading().sight(0).preview("draw").reveals
    with pytest.raises(IllegalMove, match="you have 2"):
        trading().sight(0).preview("bid 3")


def test_a_match_has_a_result_only_after_its_last_move():
    match = trading(2)
    match.play(0, "bid 2")
    assert match.result() is None
    match.play(1, "plant a1 a2")
    assert (match.result().scores, match.result().places, match.owing()) == ([5, 5], [2, 1], [])


def test_a_decision_without_reasons_lacks_nothing_else():
    whole, bare = trading().decision(0), trading().decision(0, reasons=False)
    assert whole.barred
    assert bare.barred == {}
    assert (bare.prompt, bare.turn, bare.examples()) == (whole.prompt, whole.turn, whole.examples())


def test_self_play_repeats_from_its_seed():
    first, again = (play_out(BAZAAR, ["random", "standard"], {"rounds": "2"}, 7) for _ in range(2))
    assert (first.moves, first.result) == (again.moves, again.result)
