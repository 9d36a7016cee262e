"""Changing only what a seat cannot know changes nothing that it is shown."""

from games.kit import Dice
from games.kit.match import Match
from tests.games.conformance.attempts import attempt, texts_for
from tests.games.conformance.comparing import comparable
from tests.games.conformance.probes import probe_of


def disguised(moment, seat):
    state = moment.state()
    probe_of(moment.game).disguise(state, seat, Dice(f"{moment} {seat}"))
    return moment.game.snapshots.dump(state)


def shown(match, seat):
    sight = match.sight(seat)
    return sight.view, comparable(sight.decision), match.owing(), match.stage(), match.result()


def heard(played, seat):
    return [event for event in played.events if event.reaches(seat)]


def test_the_disguise_moves_secrets_about_and_loses_none(table):
    components = probe_of(table.game).components
    assert any(disguised(moment, 0) != moment.snapshot for moment in table.samples)
    for moment in table.samples:
        state = table.game.snapshots.load(disguised(moment, None))
        assert components(state) == components(moment.state()), moment


def test_views_and_offers_are_the_same(table):
    for moment in table.samples:
        for seat in moment.viewers():
            other = Match.load(table.game, disguised(moment, seat))
            assert shown(other, seat) == shown(moment.match(), seat), (moment, seat)


def test_own_moves_are_refused_alike_and_turn_out_alike_unless_they_reveal(table):
    for moment in table.samples:
        for seat in range(table.players):
            snapshot = disguised(moment, seat)
            for text in texts_for(table, moment, seat, count=8):
                match, other = moment.match(), Match.load(table.game, snapshot)
                real, fake = attempt(match, seat, text), attempt(other, seat, text)
                if isinstance(real, str) or isinstance(fake, str):
                    assert fake == real, (moment, text)
                    continue
                assert (fake.move, fake.revealed) == (real.move, real.revealed), (moment, text)
                if not real.revealed:
                    assert heard(fake, seat) == heard(real, seat), (moment, text)
                    assert other.sight(seat).view == match.sight(seat).view, (moment, text)


def test_the_move_of_another_seat_looks_the_same_unless_it_reveals(table):
    for moment in (each for each in table.samples if each.played and not each.played.revealed):
        match = moment.match()
        match.play(moment.seat, moment.text)
        for seat in (each for each in moment.viewers() if each != moment.seat):
            other = Match.load(table.game, disguised(moment, seat))
            fake = attempt(other, moment.seat, moment.text)
            # The move may name a secret card that the disguise took away.
            if not isinstance(fake, str):
                assert heard(fake, seat) == heard(moment.played, seat), (moment, seat)
                assert shown(other, seat) == shown(match, seat), (moment, seat)


def test_moves_that_leave_the_same_view_are_told_alike(table):
    """Otherwise the log would give away a secret choice that the view keeps."""
    for moment in (
        each for each in table.samples if each.played and each.match().decision(each.seat).together
    ):
        told = []
        for text in moment.match().decision(moment.seat).examples()[:6]:
            match = moment.match()
            events = heard(match.play(moment.seat, text), None)
            view = match.sight(None).view
            assert all(earlier == events for seen, earlier in told if seen == view), (moment, text)
            told.append((view, events))
