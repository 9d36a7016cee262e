"""A page that got no answer to its move asks what became of it."""

from tests.portal.pages import field_value, words


def ask(person, table, token):
    stamp = field_value(person.page(table), "stamp")
    headers = {"HX-Request": "true", "Turnpost-Unanswered": token}
    return person.browser.get(table.get_absolute_url(), {"stamp": stamp}, headers=headers)


def any_move(person, table):
    return person.read(table)["decision"]["examples"][0]


def test_a_move_that_was_lost_on_the_way_can_be_sent_again(trading, ann):
    assert "Your move has not arrived. Send it again" in words(ask(ann, trading, ann.seat(trading).token))


def test_a_move_whose_answer_was_lost_has_been_played(trading, ann):
    token = ann.seat(trading).token
    ann.play(trading, any_move(ann, trading))

    assert "Your move arrived, and has been played." in words(ask(ann, trading, token))


def test_a_move_that_can_no_longer_arrive_says_why(trading, ann):
    assert "Your move did not arrive. The game has moved on" in words(ask(ann, trading, "0" * 32))


def test_nobody_learns_of_another_seat_s_token(trading, ann, bob, visitor):
    token = ann.seat(trading).token
    ann.play(trading, any_move(ann, trading))

    assert "Your move did not arrive." in words(ask(bob, trading, token))
    assert ask(visitor, trading, token).status_code == 204
