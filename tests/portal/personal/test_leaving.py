"""What becomes of the games of someone who deletes their account."""

from django.core import mail

from games.kit import Dice
from portal.accounts.naming import rename
from portal.clocks.absence import hand_to_bot, resign
from portal.clocks.tasks import sweep
from portal.play.changes import changing
from portal.play.models import Absence, Source
from portal.play.moves import submit
from portal.play.sights import sitting_at
from tests.games.florence.positions import in_auctions
from tests.portal.clocks.waiting import agree_on, status
from tests.portal.mail import recipients
from tests.portal.pages import words
from tests.portal.personal.asking import delete, substitute
from tests.portal.positions import go_on_from


def mail_about(words):
    sweep(patience=0)
    return [message for message in mail.outbox if words in message.body]


def play_out(table):
    """The people who are left make their own moves, and the site its bots'."""
    dice = Dice("the others")
    while seat := table.seats.owing().first():
        if seat.bot:
            sweep(patience=0)
        else:
            move = sitting_at(table.pk, seat.index).sight().bot_move("standard", dice)
            submit(table.pk, seat.index, seat.token, move, Source.PAGE)


def test_florence_is_played_to_its_score_after_the_host_goes_in_mid_auction(clock, a_table, ann, bob, cat):
    table = go_on_from(in_auctions(round=7), a_table(ann, bob, cat, game="florence"))
    ann.play(table, "open jester")
    bob.play(table, "bid 300")
    cat.play(table, "pass")
    assert table.host == ann.user
    assert ann.seat(table).prompt == "bob bid 300 for the jester. Raise or pass?"
    assert "in 1 unfinished game." in words(ann.get("/accounts/delete/"))

    delete(ann)

    left_at = table.version
    play_out(table)

    assert status(table) == "finished"
    assert {move.source for move in table.moves.filter(seat=0, version__gt=left_at)} == {Source.BOT}
    assert "Final scores" in words(bob.page(table))
    assert f"Former player {ann.user.pk}" in words(bob.page(table))
    assert recipients(mail_about("The game is over")) == ["bob", "cat"]
    assert set(recipients(mail.outbox)) == {"bob", "cat"}
    assert table.outcome.parts.get(user=ann.user).rank == 3


def test_another_seats_prompt_follows_my_name(clock, a_table, ann, bob, cat):
    table = go_on_from(in_auctions(), a_table(ann, bob, cat, game="florence"))
    ann.play(table, "open jester")
    rename(ann.user, "jester")
    assert "jester bid 200 for the jester." in words(bob.get("/"))
    delete(ann)
    assert f"Former player {ann.user.pk} bid 200 for the jester." in words(bob.get("/"))


def test_the_others_are_told_and_can_bring_in_a_substitute(trading, ann, bob, cat):
    delete(ann)

    (notice,) = mail_about("has left the site")
    assert notice.to == ["bob@example.org"]
    assert "come back" not in notice.body
    substitute(trading, 0, bob, cat)
    assert not ann.user.notices.exists()


def test_a_seat_that_a_bot_keeps_is_resigned_without_bettering_its_rank(clock, a_table, ann, bob, cat):
    table = a_table(ann, bob, cat)
    with changing(table.pk) as change:
        hand_to_bot(change, change.seats[0], Absence.MISSED, "Gone.")
    resign(table.pk, bob.user)

    delete(ann)

    assert ann.seat(table).absence == "resigned"
    assert recipients(mail_about("has left the site")) == ["cat"]
    play_out(table)
    assert [part.rank for part in table.outcome.parts.all()] == [3, 2, 1]


def test_a_game_waits_only_for_those_who_can_come_back(clock, a_table, ann, bob):
    against_bots, deserted = a_table(ann, bots=1), a_table(ann, bob)
    resign(deserted.pk, bob.user)

    delete(ann)
    assert (status(against_bots), status(deserted)) == ("abandoned", "paused")
    delete(bob)
    assert status(deserted) == "abandoned"


def test_a_paused_game_stays_paused_and_needs_my_consent_no_longer(trading, ann, bob):
    agree_on(trading, "pause", ann, bob, days=7)
    delete(ann)
    assert status(trading) == "paused"
    bob.act(trading, "resume")
    assert status(trading) == "running"


def test_an_open_table_passes_to_the_next_person(a_table, ann, bob):
    table = a_table(ann, bob, players=3)
    delete(ann)
    assert (status(table), table.host) == ("open", bob.user)
    assert [seat.user for seat in table.seats.all()] == [bob.user]
