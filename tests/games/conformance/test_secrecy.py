"""Changing only what a seat cannot know changes nothing that it is shown."""

from games.kit import Dice, Move
from games.kit.running.match import Match
from tests.games.conformance.attempts import attempt, texts_for
from tests.games.conformance.comparing import comparable
from tests.games.conformance.probes import has_secrets, probe_of


def disguised(moment, seat, number=0):
    state = moment.state()
    probe_of(moment.game).disguise(state, seat, Dice(f"{moment} {seat} {number}"))
    return moment.game.snapshots.dump(state)


def shown(match, seat):
    sight = match.sight(seat)
    return sight.view, comparable(sight.decision), match.owing(), match.stage(), match.result()


def heard(events, seat):
    return [event for event in events if event.reaches(seat)]


def test_the_disguise_moves_secrets_about_and_loses_none(table):
    components = probe_of(table.game).components
    assert any(disguised(moment, 0) != moment.snapshot for moment in table.samples) == has_secrets(table.game)
    for moment in table.samples:
        state = table.game.snapshots.load(disguised(moment, None))
        assert components(state) == components(moment.state()), moment


def test_views_and_offers_are_the_same(table):
    for moment in table.samples:
        for seat in moment.viewers():
            other = Match.load(table.game, disguised(moment, seat))
            assert shown(other, seat) == shown(moment.match(), seat), (moment, seat)


def test_own_moves_are_refused_alike_and_turn_out_alike_unless_they_reveal(table):
    for moment in table.few_samples:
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
                    assert heard(fake.events, seat) == heard(real.events, seat), (moment, text)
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
                assert heard(fake.events, seat) == heard(moment.played.events, seat), (moment, seat)
                assert shown(other, seat) == shown(match, seat), (moment, seat)


def test_the_log_tells_a_spectator_no_more_than_the_view(table):
    """Even if it reveals something to somebody, a move that leaves the same view reads the same.

    A move may name a secret card, so moves are matched across disguises by their place among the
    examples. Choices made at once are secret themselves, so there every move is matched with every other.
    """
    for moment in (each for each in table.samples if each.played):
        together = moment.match().decision(moment.seat).together
        if not (together or moment.played.revealed):
            continue
        verb, told = Move(moment.text).verb, {}
        for number in range(12):
            snapshot = disguised(moment, None, number)
            examples = Match.load(table.game, snapshot).decision(moment.seat).examples()
            for place, text in enumerate([each for each in examples if Move(each).verb == verb][:3]):
                other = Match.load(table.game, snapshot)
                events = heard(other.play(moment.seat, text).events, None)
                alike = (repr(other.sight(None).view), None if together else place)
                assert told.setdefault(alike, events) == events, (
                    f"At {moment}, the public log of “{text}” tells something that a spectator’s view lacks. "
                    "If it is a secret, give the event an audience. If not, put it in the view."
                )


def test_the_opening_events_keep_the_deal_secret(table):
    rules = table.game.rules
    for seat in [*range(table.players), None]:
        real, fake = (
            rules.lay_out(table.players, table.options, "deal", table.game.revision) for _ in range(2)
        )
        probe_of(table.game).disguise(fake, seat, Dice("disguise"))
        events, others = heard(rules.settle(real), seat), heard(rules.settle(fake), seat)
        if not any(event.revealed for event in events):
            assert others == events
