from itertools import takewhile

from games.kit import Move, OneOf
from games.kit.briefing import WIDEST_DRAWING
from tests.games.conformance.attempts import attempt

MOMENTS = 6


def few_moments(table):
    """The rarest kinds come first among the samples. With an option changed, two of them will do."""
    if table.usual:
        return table.samples[:2]
    return table.samples[:: max(1, len(table.samples) // MOMENTS)]


def opening_of(offer):
    """The words that tell an offer from others with its verb: "build tower"."""
    fixed = takewhile(lambda each: isinstance(each, OneOf) and len(each.choices) == 1, offer.parameters)
    return " ".join([offer.verb, *(each.choices[0].id for each in fixed)]).split()


def test_every_offer_has_an_entry_and_every_entry_is_legal(table):
    for moment in few_moments(table):
        if moment.seat is None:
            continue
        sight = moment.match().sight(moment.seat)
        listings = sight.briefing().listings
        moves = [entry.move for listing in listings for entry in listing.entries]
        assert all(listing.label and listing.entries for listing in listings), moment
        assert len(set(moves)) == len(moves), moment
        for opening in map(opening_of, sight.decision.offers):
            assert any(move.split()[: len(opening)] == opening for move in moves), (moment, opening)
        for move in moves:
            assert not isinstance(attempt(moment.match(), moment.seat, move), str), (moment, move)


def test_anyone_can_be_briefed_with_or_without_a_decision(table):
    deciding = [moment for moment in few_moments(table) if moment.seat is not None]
    for moment in [*deciding[:2], table.moments[-1]]:
        for seat in {moment.seat, 0, None}:
            sight = moment.match().sight(seat)
            sections, listings = sight.briefing()
            assert sections, moment
            assert bool(listings) == bool(sight.decision), moment
            for section in sections:
                assert section.title, moment
                assert section.lines or section.drawing, (moment, section.title)
                assert seat is not None or not section.secret, (moment, section.title)
                assert all(row.isascii() and len(row) <= WIDEST_DRAWING for row in section.drawing), moment


def test_every_offered_verb_is_known_for_a_move(table):
    verbs = {Move(moment.text).verb for moment in table.moments if moment.played}
    for moment in table.samples:
        verbs |= {offer.verb for decision in moment.decisions().values() for offer in decision.offers}
    assert not [verb for verb in verbs if not table.game.rules.is_move(verb)]
