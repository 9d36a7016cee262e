"""A moderator gives a seat to a bot or to a person, and gives it back."""

from portal.clocks.tasks import sweep
from portal.history.models import Part
from portal.people.tying import block
from tests.portal.clocks.waiting import DAY, NOON, agree_on, answer_to, book, status
from tests.portal.history.endings import play_out
from tests.portal.moderation.people.acting import do
from tests.portal.moderation.tables.ruling import (
    WHY,
    all_of,
    audited,
    forget_mail,
    mailed,
    rule,
    send,
    standing,
)
from tests.portal.pages import words


def replace(moderator, table, person, substitute=""):
    return send(moderator, table, "replace", player=person.user.pk, substitute=substitute)


class TestWithABot:
    def test_the_bot_plays_and_the_player_has_no_way_back(self, post, trading, mod, ann, cat):
        token = ann.seat(trading).token
        rule(mod, trading, "look")
        letter = post.to(ann)[-1]
        replace(mod, trading, ann)
        assert replace(mod, trading, ann).status_code == 409

        assert "cannot take it back" in answer_to(ann, trading, "come-back")
        ann.act(trading, "seats/0/substitute", guest="cat")
        for each in (token, ann.seat(trading).token):
            move = {"token": each, "move": "sell"}
            assert ann.api("POST", f"/tables/{trading.pk}/moves", move).status_code == 409
            assert ann.press(trading, token=each, send="sell").status_code == 409
        post.to(ann)
        assert "cannot take it back" in post.answer(ann, letter, "back").text

        assert (ann.seat(trading).is_present, trading.invitations.count()) == (False, 0)
        assert trading.moves.filter(seat=0).last().source == "bot"

    def test_a_move_by_mail_is_not_answered_with_advice_to_come_back(self, post, stocking, mod, ann):
        letter = post.only(ann)
        replace(mod, stocking, ann)
        post.to(ann)
        assert "To come back" not in post.answer(ann, letter, "choose silk tea").text

    def test_an_invitation_that_the_player_had_sent_is_withdrawn(self, trading, mod, ann, bob, cat, dan):
        ann.act(trading, "resign")
        ann.act(trading, "seats/0/substitute", guest="cat")
        bob.act(trading, "seats/0/substitute", guest="dan")
        replace(mod, trading, ann)

        for guest in (cat, dan):
            guest.act(trading, "join")
        assert trading.seats.get(index=0).user == dan.user

    def test_nobody_can_invite_the_player_back_as_a_substitute(self, trading, mod, ann, bob, cat):
        replace(mod, trading, ann, "cat")
        cat.act(trading, "resign")
        bob.act(trading, "seats/0/substitute", guest="ann")
        ann.act(trading, "join")
        assert trading.seats.get(index=0).user == cat.user

    def test_the_player_ranks_last_whatever_the_bot_scores(self, short_table, mod, ann, bob, cat):
        table = short_table(ann, bob, cat)
        replace(mod, table, ann)
        play_out(table, 5, 4, 3)
        assert dict(Part.objects.values_list("user__username", "rank")) == {"bob": 1, "cat": 2, "ann": 3}

    def test_a_seat_that_is_given_back_has_a_full_clock_and_can_win(self, clock, short_table, mod, ann, bob):
        table = short_table(ann, bob)
        clock.shift(DAY / 2)
        replace(mod, table, ann)
        rule(mod, table, "give-back", player=ann.user.pk)
        assert send(mod, table, "give-back", player=ann.user.pk).status_code == 422

        assert ann.seat(table).deadline == NOON + 1.5 * DAY
        play_out(table, 5, 4)
        assert Part.objects.get(won=True).user == ann.user

    def test_the_last_person_at_a_table_leaves_it_deserted(self, clock, a_table, mod, ann):
        table = a_table(ann, bots=1)
        replace(mod, table, ann)
        sweep(patience=0)
        assert (table.pause, standing(table)) == ("deserted", [])

        rule(mod, table, "give-back", player=ann.user.pk)
        sweep(patience=0)
        assert (table.status, len(standing(table))) == ("running", 1)

    def test_a_banned_player_is_not_given_the_seat(self, trading, mod, ann):
        replace(mod, trading, ann)
        do(mod, "ban", ann)
        assert send(mod, trading, "give-back", player=ann.user.pk).status_code in (409, 422)
        assert not ann.seat(trading).is_present

    def test_a_proposal_that_only_waited_for_the_player_falls(self, three, mod, ann, bob, cat):
        agree_on(three, "pause", ann, bob, days=2)
        replace(mod, three, cat)
        assert (three.status, ann.page(three).text.count('id="proposal"')) == ("running", 0)


class TestWithAPerson:
    def test_they_have_the_hand_at_once_but_not_the_notes(self, clock, trading, mod, ann, bob, cat):
        ann.play(trading, "draw")
        bob.play(trading, "toll refuse")
        ann.act(trading, "notes", text="save the coins")
        book(ann, "2030-01-07", "2030-01-12")
        hand, token = ann.read(trading)["view"]["traders"][0]["cards"], ann.seat(trading).token
        clock.shift(DAY / 2)
        forget_mail()

        replace(mod, trading, ann, " CAT ")

        assert [each.read(trading)["view"]["traders"][0]["cards"] for each in (cat, ann)] == [hand, None]
        assert "save the coins" not in words(cat.page(trading))
        assert cat.seat(trading).deadline == NOON + 1.5 * DAY
        assert ann.press(trading, token=token, send="done").status_code == 403
        letters = mailed()
        assert {name: len(texts) for name, texts in letters.items()} == {"ann": 1, "bob": 1, "cat": 1}
        assert (WHY in letters["ann"][0], "It is your turn." in letters["cat"][0]) == (True, True)
        assert audited() == [("mona", "replace", False)]

    def test_each_line_of_the_log_names_who_had_the_seat(self, trading, mod, ann, bob, cat, dan):
        ann.play(trading, "sell")
        replace(mod, trading, ann, "cat")
        cat.play(trading, "sell")
        replace(mod, trading, cat, "dan")
        dan.play(trading, "bid 1")

        named = [name for line in mod.log(trading)[-7:] for name in ("ann", "cat", "dan") if name in line]
        assert named == ["ann", "ann", "cat", "cat", "cat", "dan", "dan"]

    def test_some_people_can_never_have_it(self, three, mod, other_mod, ann, bob, cat, dan):
        eve, fay = (type(ann).named(name) for name in ("eve", "fay"))
        replace(mod, three, cat, "dan")
        rule(other_mod, three, "look")
        do(mod, "suspend", eve, length="24")
        block(bob.user, fay.user)
        before = all_of(three)

        for name in ("mona", "bob", "cat", "otto", "eve", "nobody", "fay"):
            page = replace(mod, three, ann, name)
            assert (name, page.status_code in (403, 422), all_of(three)) == (name, True, before)
        assert "block" not in words(page)

    def test_a_deserted_table_runs_again_and_a_paused_one_does_not(self, a_table, mod, ann, bob, cat, clock):
        deserted, paused = a_table(ann, bob), a_table(ann, bob)
        for person in (ann, bob):
            person.act(deserted, "resign")
        rule(mod, paused, "pause")
        for table in (deserted, paused):
            replace(mod, table, ann, "cat")
        assert [(status(table), cat.seat(table).deadline) for table in (deserted, paused)] == [
            ("running", NOON + DAY),
            ("paused", None),
        ]

    def test_whoever_was_invited_to_the_seat_cannot_take_it_too(self, trading, mod, ann, bob, cat, dan):
        ann.act(trading, "resign")
        bob.act(trading, "seats/0/substitute", guest="dan")
        replace(mod, trading, ann, "cat")
        dan.act(trading, "join")
        assert trading.seats.get(index=0).user == cat.user
