"""Real moves in real positions, spoilt letter by letter and blown up. The conformance suite swaps words."""

import pytest

from games.kit import IllegalMove, Scene
from games.kit.notation import LONGEST_MOVE
from games.kit.running.match import Match
from portal.play.models import Fault
from tests.fuzz.fuzzing import SIZE, rolled_back
from tests.fuzz.games import SLUGS, recorded_games
from tests.fuzz.mutations import spoilt_move
from tests.portal.positions import play_on

pytestmark = pytest.mark.parametrize("slug", SLUGS)


def outcome_of(game, position, seat, text):
    match = Match.load(game, position)
    game.rules.is_move(text)
    try:
        played = match.play(seat, text)
    except IllegalMove:
        assert match.snapshot() == position
        return "refused"
    assert played.move.isprintable()
    again = Match.load(game, position)
    again.play(seat, played.move)
    assert again.snapshot() == match.snapshot()
    for each in range(match.players):
        match.sight(each)
    return "played"


def test_any_text_is_played_or_refused_whole_and_can_be_drawn_as_a_draft(fuzz, slug):
    dice, games = fuzz.dice, recorded_games(slug, fuzz.dice, SIZE)
    for _ in range(40 * SIZE):
        file, proof = dice.pick(games)
        number = dice.roll(len(file.moves))
        position, seat = bytes(proof.scenes[number].position), file.moves[number].seat
        sight = Match.load(proof.game, position).sight(seat)
        legal = [proof.moves[number], dice.pick(dice.pick(sight.decision.offers).examples())]
        for place in range(8):
            text = spoilt_move(dice.pick(legal), proof.moves, dice, LONGEST_MOVE)
            with fuzz.trial((seat, text, position)):
                fuzz.outcomes[outcome_of(proof.game, position, seat, text)] += 1
                if place < 2:
                    proof.game.board(Scene(sight.view, seat, sight.decision, text[:LONGEST_MOVE]))
    fuzz.conclude("played", "refused")


def test_any_text_can_be_sent_from_the_table_page(fuzz, slug, clock, a_table, ann, bob, cat, caplog):
    dice, table = fuzz.dice, a_table(ann, bob, cat, game=slug)
    people = {person.user.pk: person for person in (ann, bob, cat) if person.browser}
    for _ in range(SIZE):
        play_on(table, 4)
        if (seat := table.seats.owing().first()) is None:
            break
        person = people[seat.user_id]
        legal = person.read(table)["decision"]["examples"]
        for field in ("move", "pick") * 3:
            # A browser has no way to send half a surrogate pair.
            text = spoilt_move(dice.pick(legal), legal, dice, LONGEST_MOVE).encode(errors="replace").decode()
            with fuzz.trial((field, text)), rolled_back():
                status = person.press(table, htmx=True, **{field: text}).status_code
                fuzz.outcomes[status] += 1
                assert status in (200, 409, 422)
                assert not Fault.objects.exists()
    fuzz.conclude(200)
    assert not [record.message for record in caplog.records if record.levelname == "ERROR"]
