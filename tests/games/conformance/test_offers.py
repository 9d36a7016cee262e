from games.kit import Move
from games.kit.offers import MOST_EXAMPLES
from tests.games.conformance.attempts import attempt, texts_for


def is_flagged(decision, text):
    """A page warns by verb, so the offer that holds the move's verb must carry the flag."""
    return any(offer.reveals for offer in decision.offers if offer.verb == Move(text).verb)


def test_every_offer_has_examples_and_they_all_apply(table):
    for moment in table.samples:
        for seat, decision in moment.decisions().items():
            assert decision.prompt, moment
            assert decision.offers, moment
            assert len(decision.examples()) <= MOST_EXAMPLES
            for offer in decision.offers:
                assert set(offer.examples()) & set(decision.examples()), (moment, offer.verb)
                for text in offer.examples():
                    assert Move(text).verb == offer.verb, (moment, text)
                    played = moment.match().play(seat, text)
                    assert offer.reveals or not played.revealed, (moment, text)


def test_a_move_that_revealed_something_was_flagged(table):
    for moment in table.moments:
        if moment.played and moment.played.revealed:
            assert is_flagged(moment.match().decision(moment.seat), moment.text), (moment, moment.text)


def test_a_barred_verb_is_refused_with_its_reason(table):
    for moment in table.samples:
        for seat, decision in moment.decisions().items():
            for verb, reason in decision.barred.items():
                assert attempt(moment.match(), seat, verb) == reason, (moment, verb)


def test_the_quick_answers_agree_with_the_whole_decision(table):
    rules = table.game.rules
    for moment in table.samples:
        match, state, decisions = moment.match(), moment.state(), moment.decisions()
        assert match.owing() == [seat for seat, decision in decisions.items() if decision.owed], moment
        for seat, decision in decisions.items():
            assert match.turn_owed(seat) == decision.turn, moment
            any_time = {offer.verb for offer in rules.any_time_offers(state, seat)}
            for verb in any_time.union(rules.any_time_barred(state, seat)):
                assert rules.may_be_any_time(state, seat, verb), (moment, verb)
            if question := state.agenda.question(seat):
                offered = {offer.verb for offer in question.offers(state.world)}
                for verb in offered.union(decision.barred):
                    assert question.offers_verb(state.world, verb) == (verb in offered), (moment, verb)


def test_any_text_is_refused_whole_or_played_as_its_canonical_form(table):
    for moment in table.samples:
        for seat in range(table.players):
            for text in texts_for(table, moment, seat):
                match = moment.match()
                outcome = attempt(match, seat, text)
                if isinstance(outcome, str):
                    assert outcome, (moment, text)
                    assert match.snapshot() == moment.snapshot, (moment, text)
                else:
                    again = moment.match()
                    assert again.play(seat, outcome.move) == outcome, (moment, text)
                    assert again.snapshot() == match.snapshot(), (moment, text)
