from datetime import date
from functools import partial

import pytest
from django.db import connection

from portal.accounts import naming
from portal.accounts.models import MailWhen
from portal.chat import talk
from portal.chat.models import Pad
from portal.chat.notes import keep_notes
from portal.clocks import vacations
from portal.clocks.absence import resign
from portal.clubs import rounds
from portal.clubs.events import create_event
from portal.lobby import arranging, rematches, seating
from portal.lobby.invitations import invite
from portal.lobby.models import Hold, Invitation
from portal.lobby.substitutes import invite_substitute
from portal.moderation.tables.endings import annul
from portal.notices.models import Notice
from portal.people.tying import block
from portal.personal.deletion import delete_account
from portal.play.models import Move
from portal.site.refusals import BadInput, Refusal
from tests.portal.history.endings import play_out, substitute
from tests.portal.races import at_once, overlapping, sending

pytestmark = pytest.mark.only_on("postgresql")
FOR_TWO = seating.Terms("bazaar", 2)


def test_a_move_that_is_sent_twice(stocking, ann):
    _, again = overlapping(*[sending(ann.seat(stocking), "choose silk tea")] * 2)
    assert (again.code, Move.objects.count()) == ("already_played", 1)


@pytest.mark.parametrize("way", ["name", "seat", "round", "rematch", "substitute"])
def test_nobody_is_invited_while_deleting_their_account(way, short_table, ann, bob, cat):
    if way == "name":
        asking = partial(invite, short_table(ann, players=2).pk, ann.user, [cat.user])
    elif way == "seat":
        asking = partial(arranging.reseat, short_table(ann, players=2).pk, ann.user, 1, cat.user)
    elif way == "round":
        asking = partial(rounds.open_round, ann.user, rounds.Round(FOR_TWO, "bob, cat"))
    elif way == "rematch":
        asking = partial(rematches.rematch, play_out(short_table(ann, cat)).pk, ann.user)
    else:
        table = short_table(ann, bob)
        resign(table.pk, bob.user)
        asking = partial(invite_substitute, table.pk, ann.user, 1, cat.user)

    overlapping(partial(delete_account, cat.user.pk), asking)
    assert (Invitation.objects.count(), Hold.objects.count()) == (0, 0)


def test_two_people_invite_each_other(a_table, ann, bob):
    hers, his = a_table(ann, players=2), a_table(bob, players=2)
    overlapping(
        partial(invite, hers.pk, ann.user, [bob.user]),
        partial(invite, his.pk, bob.user, [ann.user]),
        before='FROM "lobby_hold"',
    )
    assert Invitation.objects.count() == 2


def test_a_round_does_not_seat_together_two_people_of_whom_one_is_blocking_the_other(ann, bob, cat):
    _, opened = overlapping(
        partial(block, bob.user, cat.user),
        partial(rounds.open_round, ann.user, rounds.Round(FOR_TWO, "bob, cat")),
    )
    assert isinstance(opened, BadInput)


def test_two_rounds_do_not_overfill_an_event(monkeypatch, ann):
    monkeypatch.setattr(rounds, "MOST_IN_AN_EVENT", 1)
    event = create_event(ann.user, "Winter league")
    overlapping(*[partial(rounds.open_round, ann.user, rounds.Round(FOR_TWO, "bob, cat", event=event))] * 2)
    assert event.entries.count() == 1


def test_a_vacation_counts_at_a_table_that_is_joined_meanwhile(clock, a_table, ann, bob):
    table = a_table(ann, players=2)
    overlapping(
        partial(vacations.book, bob.user, date(2030, 1, 7), date(2030, 1, 9)),
        partial(seating.join, table.pk, bob.user),
    )
    assert [person.seat(table).deadline.day for person in (ann, bob)] == [8, 11]


def test_notes_do_not_pass_to_a_substitute(stocking, bob, cat):
    resign(stocking.pk, bob.user)
    _, saved = overlapping(
        partial(substitute, stocking, 1, cat), partial(keep_notes, bob.seat(stocking), "My own", None)
    )
    assert isinstance(saved, Refusal)
    assert not Pad.objects.exists()


def test_a_rename_comes_between_joining_a_table_and_speaking_at_it(short_table, ann, bob):
    """The table was not yet bob's when the rename looked for his."""
    table, joined = short_table(ann, players=2), []

    def rename():
        def meanwhile(execute, sql, *rest):
            if 'FROM "accounts_user"' in sql and "FOR NO KEY UPDATE" in sql and not joined:
                joined.append(at_once(partial(seating.join, table.pk, bob.user)))
            return execute(sql, *rest)

        with connection.execute_wrapper(meanwhile):
            naming.rename(bob.user, "robert")

    answers = overlapping(
        rename, lambda: talk.say(bob.seat(table), [], "Hello"), before='UPDATE "accounts_user"'
    )
    assert answers == [None, None]
    assert table.messages.get().author.username == "robert"


def test_a_ruling_keeps_no_address_of_someone_who_is_leaving(short_table, ann, bob, mod):
    table = play_out(short_table(ann, bob))
    bob.prefer(mail_when=MailWhen.AT_ONCE)
    overlapping(partial(delete_account, bob.user.pk), partial(annul, mod.user, table.pk, "Collusion"))
    assert not Notice.objects.filter(user=bob.user).exists()
