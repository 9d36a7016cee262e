"""What becomes of the games of someone who is suspended or banned."""

import pytest

from portal.clocks.tasks import sweep
from portal.clubs.models import Event
from portal.clubs.standings import standings_of
from portal.moderation.people import sanctions
from tests.portal.clocks.waiting import DAY, status, wait
from tests.portal.history.endings import play_out, points
from tests.portal.moderation.people.acting import do, lift, log_in_again
from tests.portal.moderation.tables.ruling import forget_mail, mailed, rule, send
from tests.portal.pages import words
from tests.portal.persons import Person

CONFLICT = "A moderator who plays at this table"


def test_bots_play_on_at_every_table_and_the_reason_is_not_shown(a_table, trading, mod, ann, bob):
    other = a_table(bob, ann, private=True)
    forget_mail()
    do(mod, "ban", ann, reason="For threats")
    sweep(patience=0)

    seen = mailed()["bob"]
    for table in (trading, other):
        assert table.moves.filter(source="bot").exists()
        seen += [words(bob.page(table)), *bob.log(table)]
    assert not [text for text in seen if "threats" in text or "mona" in text or CONFLICT in text]


def test_the_player_comes_back_afterwards_with_nothing_missed(clock, trading, mod, ann):
    do(mod, "suspend", ann, length="1")
    wait(clock, DAY / 48)
    log_in_again(ann)
    ann.act(trading, "come-back")
    assert not ann.seat(trading).is_present

    wait(clock, DAY / 24)
    log_in_again(ann)
    ann.act(trading, "come-back")
    seat = ann.seat(trading)
    assert (seat.is_present, seat.misses, ann.user.turns.filter(seconds=None).count()) == (True, 0, 0)


def test_lifting_a_ban_does_not_undo_a_replacement(trading, mod, ann):
    rule(mod, trading, "replace", player=ann.user.pk)
    do(mod, "ban", ann)
    lift(mod, ann)
    log_in_again(ann)
    ann.act(trading, "come-back")
    assert not ann.seat(trading).is_present


def test_a_paused_table_stays_paused_and_a_finished_one_is_left_alone(finished, trading, mod, ann):
    rule(mod, trading, "pause")
    lines = finished.log.count()
    do(mod, "ban", ann)
    assert (status(trading), finished.log.count(), ann.seat(finished).is_present) == ("paused", lines, True)


class TestByAModeratorAtTheTable:
    @pytest.fixture
    def table(self, short_table, mod, ann):
        table = short_table(mod, ann)
        do(mod, "ban", ann)
        return table

    def test_it_wins_nothing_until_another_moderator_says_so(self, table, mod, other_mod, visitor):
        assert CONFLICT in words(visitor.page(table, "log/"))
        play_out(table, 5, 3)
        assert (points(), send(mod, table, "reinstate").status_code) == ({}, 403)

        rule(other_mod, table, "reinstate")
        assert points() == {"mona": 1500 + 79, "ann": 1500 - 79}

    def test_that_can_be_said_while_it_is_in_play(self, table, other_mod):
        rule(other_mod, table, "reinstate")
        play_out(table, 5, 3)
        assert points()["ann"] == 1500 - 79

    def test_annulling_and_reinstating_do_not_say_it(self, table, other_mod):
        play_out(table, 5, 3)
        rule(other_mod, table, "annul")
        rule(other_mod, table, "reinstate")
        assert points() == {}

    def test_it_escapes_no_loss(self, table, mod, ann):
        sanctions.lift(mod.user, ann.user.sanctions.get(), "A mistake")
        Person(ann.user).act(table, "come-back")
        play_out(table, 3, 5)
        assert points() == {"mona": 1500 - 79, "ann": 1500 + 79}

    def test_it_wins_no_points_in_an_event(self, table, bob):
        event = event_of(bob, table)
        play_out(table, 5, 3)
        assert {each.name: each.points for each in standings_of(event)} == {"mona": "0", "ann": "0"}

    def test_someone_who_had_resigned_still_loses(self, short_table, mod, ann):
        table = short_table(mod, ann)
        ann.act(table, "resign")
        do(mod, "ban", ann)
        play_out(table, 3, 5)
        assert points()["ann"] == 1500 - 79

    def test_a_mute_is_declared_only_at_shared_tables(self, short_table, mod, ann, bob):
        shared, other = short_table(mod, ann), short_table(ann, bob)
        do(mod, "mute", ann, length="24")
        line = "A moderator who plays at this table has muted ann."
        assert (line in ann.log(shared), line in ann.log(other)) == (True, False)

    def test_closing_an_account_is_barring_it(self, short_table, mod, ann):
        mod.prefer(is_superuser=True)
        table = short_table(mod, ann)
        form = {"username": "ann", "email": "ann@example.org", "reason": "She has left the club"}
        mod.post(f"/admin/accounts/user/{ann.user.pk}/change/", **form)
        assert not ann.seat(table).is_present
        play_out(table, 5, 3)
        assert points() == {}


def event_of(organiser, *tables):
    event = Event.objects.create(name="The cup", organiser=organiser.user)
    for table in tables:
        event.entries.create(table=table)
    return event


@pytest.mark.parametrize("deed", ["end", "annul"])
def test_a_moderator_does_not_decide_the_results_of_their_own_event(short_table, mod, ann, bob, cat, deed):
    rivals = short_table(ann, bob)
    event_of(cat, rivals, short_table(mod, cat))
    assert (send(mod, rivals, deed).status_code, status(rivals)) == (403, "running")


@pytest.mark.parametrize("deed", ["suspend", "replace"])
def test_unseating_someone_does_not_carry_what_they_had_not_agreed_to(short_table, mod, ann, bob, deed):
    table = short_table(ann, bob)
    bob.act(table, "abandon")
    if deed == "suspend":
        do(mod, "suspend", ann, length="1")
    else:
        rule(mod, table, "replace", player=ann.user.pk)
    assert status(table) == "running"
