from games.kit import Scene


def test_a_board_is_drawn_for_anyone_with_any_draft(table):
    """The site would only log a board that fails, and show the plain forms."""
    deciding = [moment for moment in table.samples if moment.seat is not None]
    for moment in [*deciding[:2], table.moments[-1]]:
        for seat in {moment.seat, 0, None}:
            sight = moment.match().sight(seat)
            draw = sight.game.board
            for draft in ("", "no such move") if draw else ():
                assert draw(Scene(sight.view, seat, sight.decision, draft)).drawing is not None, moment
