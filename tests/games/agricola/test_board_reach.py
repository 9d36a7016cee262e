"""In whole games with cards, the board can be drawn for everyone, and its buttons lead to each move."""

from itertools import pairwise

import pytest

from games.kit import Dice
from tests.games.agricola.boards import board_of
from tests.games.agricola.positions import starting
from tests.games.boards import presses_in

MOST_BOARDS = 60


def drafts_from(board):
    moves = (aside.move for aside in board.asides if aside.move)
    return [*(press.text for press in presses_in(board.drawing) if press.text), *moves]


def can_be_pointed_at(sight, move):
    """Tries the drafts that are most like the move first."""

    def distance(draft):
        def pairs(text):
            words = text.split()
            return {*words, *pairwise(words)}

        return draft.split()[0] != move.split()[0], len(pairs(draft) ^ pairs(move))

    waiting, seen = {""}, set()
    while waiting and len(seen) < MOST_BOARDS:
        draft = min(sorted(waiting), key=distance) if seen else ""
        seen.add(draft)
        board = board_of(sight, draft)
        if board.move == move:
            return True
        waiting = (waiting | set(drafts_from(board))) - seen
    return False


def unreachable_moves(players, seed, **options):
    match, dice = starting(players, seed, "standard", **options).match, Dice(seed)
    while not match.result():
        seat = match.owing()[0]
        sight = match.sight(seat)
        playing = [offer for offer in sight.decision.offers if offer.verb == "play"]
        text = playing[0].random(dice) if playing else sight.bot_move("standard", dice)
        move = sight.preview(text).move
        # The page makes one trade at a time, and the order of pastures does not matter to it.
        if not move.startswith(("fence", "trade")) and not can_be_pointed_at(sight, move):
            yield move
        board_of(match.sight(dice.pick([None, *range(players)])))
        match.play(seat, move)


@pytest.mark.parametrize(("players", "options"), [(1, {"deal": "10"}), (4, {"draft": "yes"})])
def test_every_move_of_a_game_can_be_made_with_buttons(players, options):
    assert list(unreachable_moves(players, "buttons", **options)) == []
