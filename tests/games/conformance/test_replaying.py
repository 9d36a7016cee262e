from itertools import pairwise

from games.kit.running.match import Match


def test_replaying_the_canonical_moves_gives_the_same_game(table):
    for seed, recording in table.recordings.items():
        state = table.start(seed)
        match = Match(table.game, state)
        for moment, following in pairwise(recording):
            assert match.play(moment.seat, moment.played.move) == moment.played, moment
            assert match.snapshot() == following.snapshot, moment
            assert state == following.state(), moment


def test_saving_and_loading_before_any_move_changes_nothing(table):
    for recording in table.recordings.values():
        for moment, following in pairwise(recording):
            match = moment.match()
            assert match.snapshot() == moment.snapshot, moment
            assert match.play(moment.seat, moment.text) == moment.played, moment
            assert match.snapshot() == following.snapshot, moment


def test_looking_changes_nothing(table):
    for moment in table.samples:
        match = moment.match()
        for seat in moment.viewers():
            if decision := match.sight(seat).decision:
                decision.examples()
        match.result()
        assert match.snapshot() == moment.snapshot, moment


def test_a_view_is_not_changed_by_later_moves(table):
    for moment in (each for each in table.samples if each.played):
        match = moment.match()
        view = match.sight(moment.seat).view
        match.play(moment.seat, moment.text)
        assert view == moment.match().sight(moment.seat).view, moment
