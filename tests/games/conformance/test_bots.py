"""A bot's move depends on nothing that its seat cannot see, not even by way of a cache."""

import sys
from collections import defaultdict

from games.kit import Dice, Move
from games.kit.running import thinker
from games.kit.running.match import Match
from tests.games.conformance.probes import has_secrets, probe_of
from tests.games.conformance.recording import tables_of


def positions(game):
    """From random games for three, for each verb: a snapshot, the seat to move, and others' turns before."""
    by_verb, dice = defaultdict(list), Dice("positions")
    for table in tables_of(game):
        if table.players == max(game.players[0], min(3, game.players[-1])):
            match, latest = Match(game, table.start(str(table))), {}
            while not match.result():
                seat, snapshot = match.owing()[0], match.snapshot()
                text = match.decision(seat, reasons=False).random_move(dice)
                rivals = {other: earlier for other, earlier in latest.items() if other != seat}
                by_verb[Move(text).verb].append((snapshot, seat, rivals))
                latest[seat] = snapshot
                match.play(seat, text)
    return [dice.pick(alike) for alike in by_verb.values()]


def forget(game):
    for name, module in list(sys.modules.items()):
        if name.startswith(f"games.{game.slug}.bot"):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def moves(match, seat):
    return {level: match.sight(seat).bot_move(level, Dice("bot")) for level in match.game.bot_levels}


def disguised(game, snapshot, seat):
    state = game.snapshots.load(snapshot)
    probe_of(game).disguise(state, seat, Dice("disguise"))
    return Match(game, state)


def test_every_level_moves_alike_whatever_is_hidden_and_whoever_thought_before(game):
    chosen = positions(game)
    others = [disguised(game, snapshot, seat) for snapshot, seat, _ in chosen]
    is_disguised = [other.snapshot() for other in others] != [snapshot for snapshot, *_ in chosen]
    assert is_disguised == has_secrets(game)
    forget(game)
    expected = [moves(other, seat) for other, (_, seat, _) in zip(others, chosen, strict=True)]

    forget(game)
    for (snapshot, seat, rivals), in_disguise in reversed(list(zip(chosen, expected, strict=True))):
        for rival, earlier in rivals.items():
            moves(Match.load(game, earlier), rival)
        assert moves(Match.load(game, snapshot), seat) == in_disguise


def test_every_level_moves_legally_and_alike_from_a_question_to_the_thinker(game):
    for snapshot, seat, _ in positions(game):
        match = Match.load(game, snapshot)
        for level, text in moves(match, seat).items():
            assert thinker.answer(thinker.question(match.sight(seat), level, "bot")) == text
            Match.load(game, snapshot).play(seat, text)
