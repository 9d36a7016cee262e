from games.kit import Dice
from games.kit.events import plain_text
from games.kit.game import STANDARD_BOT
from tests.games.conformance.probes import probe_of


def test_random_games_end_with_a_result_for_every_seat(table):
    for *_, final in table.recordings.values():
        result = final.match().result()
        assert result, final
        assert len(result.scores) == len(result.places) == len(result.lines) == table.players
        assert result.scores == [sum(line.points for line in lines) for lines in result.lines]
        assert 1 in result.places
        assert final.decisions() == {}


def test_components_are_conserved(table):
    components = probe_of(table.game).components
    for recording in table.recordings.values():
        at_first = components(recording[0].state())
        assert at_first
        for moment in recording:
            assert components(moment.state()) == at_first, moment


def test_the_game_waits_for_those_who_owe_a_decision(table):
    for moment in table.samples:
        owing = [seat for seat, decision in moment.decisions().items() if decision.owed]
        assert moment.match().owing() == owing, moment
        assert moment.match().stage(), moment


def test_every_event_reads_as_a_sentence(table):
    names = ["Somebody"] * table.players
    for event in (event for moment in table.moments if moment.played for event in moment.played.events):
        text = plain_text(event.text, names)
        assert text.endswith((".", "!")), event
        assert "[" not in text, event


def test_the_standard_bot_makes_only_legal_moves(table):
    for moment in table.samples:
        for seat in moment.match().owing():
            match = moment.match()
            match.play(seat, match.sight(seat).bot_move(STANDARD_BOT, Dice(moment.name)))
