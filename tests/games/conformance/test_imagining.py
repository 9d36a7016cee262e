from games.kit import Dice, IllegalMove
from games.kit.running.match import Match
from tests.games.conformance.attempts import attempt, texts_for
from tests.games.conformance.comparing import unnumbered
from tests.games.conformance.probes import probe_of


def test_an_imagined_state_gives_the_same_view_and_offers(table):
    components = probe_of(table.game).components
    for moment in table.samples:
        for seat in moment.viewers():
            real = moment.match().sight(seat)
            state = table.game.rules.imagine(real.view, moment.name)
            imagined = Match(table.game, state).sight(seat)
            assert imagined.view == real.view, (moment, seat)
            assert unnumbered(imagined.decision) == unnumbered(real.decision), (moment, seat)
            assert components(state) == components(moment.state()), (moment, seat)


def test_an_imagined_game_plays_on_without_touching_the_view(table):
    for moment in table.samples:
        view = moment.match().sight(moment.seat).view
        match, dice = Match(table.game, table.game.rules.imagine(view, moment.name)), Dice(moment.name)
        for _ in range(30):
            if match.result():
                break
            assert match.owing(), moment
            seat = match.owing()[0]
            match.play(seat, match.decision(seat).random_move(dice))
        assert view == moment.match().sight(moment.seat).view, moment


def test_a_preview_agrees_with_the_real_move(table):
    for moment in table.few_samples:
        for seat in range(table.players):
            sight = moment.match().sight(seat)
            for text in texts_for(table, moment, seat, count=8):
                match = moment.match()
                real = attempt(match, seat, text)
                try:
                    preview = sight.preview(text)
                except IllegalMove as refusal:
                    preview = str(refusal)
                if isinstance(real, str) or isinstance(preview, str):
                    assert preview == real, (moment, text)
                    continue
                assert (preview.move, preview.reveals) == (real.move, real.revealed), (moment, text)
                if not real.revealed:
                    after = match.decision(seat)
                    ends_turn = sight.decision.turn != (after and after.turn)
                    assert preview.ends_turn == ends_turn, (moment, text)
