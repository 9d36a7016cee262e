"""The hooks that are asked once a game is over."""


def test_the_running_scores_end_at_the_final_ones(table):
    for recording in table.recordings.values():
        match = recording[-1].match()
        assert match.scores() in (None, match.result().scores), recording[-1]


def test_there_is_a_running_score_for_every_seat_or_never_any(table):
    has_scores = table.moments[-1].match().scores() is not None
    for moment in table.samples:
        match = moment.match()
        scores = match.scores()
        assert [type(score) for score in scores or ()] == [int] * table.players * has_scores, moment
        assert match.snapshot() == moment.snapshot, moment


def test_the_first_seat_is_a_seat(table):
    for recording in table.recordings.values():
        assert recording[0].match().first_seat() in range(table.players), recording[0]


def test_a_seat_has_one_chance_at_a_card(table):
    recording = next(iter(table.recordings.values()))
    for seat, uses in table.game.rules.card_uses(moment.state() for moment in recording).items():
        assert seat in range(table.players)
        assert len({(use.kind, use.name) for use in uses}) == len(uses)
        assert all(0 < len(use.kind) <= 40 and 0 < len(use.name) <= 80 for use in uses)
