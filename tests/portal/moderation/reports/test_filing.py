from datetime import timedelta

import pytest

from portal.chat.models import Message
from portal.lobby.invitations import invite
from portal.moderation.models import Report
from portal.people.tying import block
from tests.portal.mail import link_in, recipients
from tests.portal.moderation.reports.cases import OWN, QUEUE, do, exhibits, reported, said, send
from tests.portal.pages import words
from tests.portal.personal.asking import delete


def test_others_messages_tables_rooms_and_profiles_link_to_the_form(stocking, a_table, ann, bob):
    own, theirs = said(ann, stocking, "Hello"), said(bob, stocking, "Go away")
    for part in ("", "chat/all/"):
        page = ann.page(stocking, part).text
        assert f'/report/?message={theirs.pk}"' in page
        assert f'/report/?message={own.pk}"' not in page
    room = a_table(bob, players=2)
    assert f'/report/?table={stocking.pk}"' in ann.page(stocking).text
    assert f'/report/?table={room.pk}"' in ann.page(room, "seats/").text
    assert "/report/?player=bob" in ann.get("/players/bob/").text
    assert OWN in ann.get("/accounts/").text


def test_a_message_comes_with_its_table_and_ten_messages_on_each_side(stocking, ann, bob):
    chat = [said(bob, stocking, f"line {number}") for number in range(25)]
    form = words(ann.get("/report/", message=chat[12].pk))
    assert "line 12" in form
    assert "never learns who reported" in form

    report = reported(ann, text="", message=chat[12].pk)
    assert (report.person, report.table, report.version) == (bob.user, stocking, stocking.version)
    assert exhibits(report) == [f"line {number}" for number in range(2, 23)]
    assert report.exhibits.get(is_reported=True).text == "line 12"


def test_a_players_report_has_the_latest_chat_even_of_someone_blocked(stocking, ann, bob):
    for number in range(22):
        said(bob, stocking, f"line {number}")
    block(ann.user, bob.user)
    report = reported(ann, table=stocking.pk, who=bob.user.pk)
    assert report.person == bob.user
    assert exhibits(report) == [f"line {number}" for number in range(2, 22)]


def test_a_spectators_report_has_no_chat(stocking, bob, cat):
    said(bob, stocking, "For the players")
    assert "of its chat" not in words(cat.get("/report/", table=stocking.pk))
    report = reported(cat, ground="fault", table=stocking.pk)
    assert (report.person, exhibits(report)) == (None, [])


def test_a_guest_reports_an_inviter_with_the_greeting_and_without_the_chat(a_table, ann, bob, cat):
    table = a_table(bob, players=2, private=True)
    said(bob, table, "For the players")
    invite(table.pk, bob.user, [ann.user], "Come and lose, fool")
    assert exhibits(reported(ann, table=table.pk, who=bob.user.pk)) == ["Come and lose, fool"]
    assert exhibits(reported(ann, player="@Bob ")) == ["Come and lose, fool"]
    assert exhibits(reported(cat, player="bob")) == []


def test_what_cannot_be_seen_answers_as_if_it_did_not_exist(stocking, a_table, ann, bob, cat):
    private = a_table(ann, bob, private=True)
    hidden = said(bob, stocking, "Hidden")
    Message.objects.update(hidden=True)
    unseen = [
        (cat, {"table": private.pk}),
        (cat, {"table": private.pk, "player": "bob"}),
        (cat, {"message": said(bob, stocking, "For the players").pk}),
        (ann, {"message": hidden.pk}),
        (ann, {"table": stocking.pk, "player": "cat"}),
        *((ann, {key: odd}) for key in ("table", "message", "player") for odd in ("9" * 30, "²", "\0")),
    ]
    for person, about in unseen:
        assert person.get("/report/", **about).status_code == 404
        assert send(person, about, who="table").status_code == 404
    assert not Report.objects.exists()


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"text": " \u200b"}, "Say what happened"),
        ({"text": "x" * 2001}, "at most 2000 characters"),
        ({"text": "a\0b"}, "Null characters"),
        ({"ground": "appeal"}, "Choose what is wrong"),
        ({"who": "999"}, "Choose who it is about"),
    ],
)
def test_bad_input_is_explained_and_kept(stocking, ann, fields, error):
    fields = {"who": "table", "text": "My words", **fields}
    response = send(ann, {"table": stocking.pk}, **fields)
    assert error in words(response)
    assert fields["text"].strip() in response.text
    assert not Report.objects.exists()


def test_nobody_reports_themselves(stocking, ann):
    for about in ({"player": "ann"}, {"message": said(ann, stocking, "Oops").pk}):
        send(ann, about)
        assert "You cannot report yourself" in words(ann.get(OWN))
    assert not Report.objects.exists()


def test_a_repeat_adds_only_what_is_new(stocking, ann, bob):
    said(bob, stocking, "Rude")
    for text in ("First\r\n\r\nline", "First\r\n\r\nline"):
        reported(ann, text, table=stocking.pk)
    said(bob, stocking, "Ruder")
    for text in ("Again", "Again"):
        reported(ann, text, table=stocking.pk)
    report = Report.objects.get()
    assert report.text == "First\n\nline\n\nAgain"
    assert exhibits(report) == ["Rude", "Ruder"]


def test_ten_reports_an_hour_of_which_a_double_click_is_none(clock, ann, bob):
    for number in (0, *range(10)):
        reported(ann, f"Complaint {number}", player="bob")
    refused = words(send(ann, {"player": "bob"}, text="One more"))
    assert "The limit is 10 reports" in refused
    assert "One more" in refused


def test_a_report_that_nobody_can_handle_says_so_and_waits_for_a_moderator(a_table, ann, mod, cat, letters):
    table = a_table(ann, mod)
    assert "No moderator can handle this" in words(ann.get("/report/", table=table.pk))
    assert "No moderator can handle this" in words(ann.get("/report/", player="mona"))
    reported(ann, table=table.pk)
    assert "rewind the game, retry it after a fault or replace a player" in words(ann.get(OWN))
    assert letters() == []

    cat.prefer(is_moderator=True)
    assert "Waiting for a moderator" in words(ann.get(OWN))
    assert "Please look at this." in words(cat.get(QUEUE))


def test_impartial_moderators_get_a_link_and_no_details(a_table, ann, bob, mod, milo, letters):
    reported(ann, "A secret grudge", table=a_table(ann, bob, milo).pk, who=bob.user.pk)
    (letter,) = sent = letters()
    assert recipients(sent) == ["mona"]
    assert link_in(letter) == QUEUE
    assert not {"ann", "bob", "grudge"} & set(f"{letter.subject} {letter.body}".split())


def test_a_burst_is_one_mail_until_an_hour_has_passed_or_the_queue_is_claimed(clock, ann, bob, mod, letters):
    for ground in ("abuse", "stalling"):
        reported(ann, ground=ground, player="bob")
    assert len(letters()) == 1
    clock.shift(timedelta(minutes=61))
    reported(ann, ground="cheating", player="bob")
    assert len(letters()) == 1
    for report in Report.objects.all():
        do(mod, report, "claim")
    reported(bob, player="ann")
    assert len(letters()) == 1


def test_a_deleted_reporters_words_go(stocking, ann, bob, mod):
    said(ann, stocking, "I live at number 5")
    said(bob, stocking, "Rude")
    report = reported(ann, "He is my neighbour", table=stocking.pk)
    delete(ann)
    report.refresh_from_db()
    assert (report.text, exhibits(report)) == ("", ["Rude"])
    assert do(mod, report, "resolve", verdict="upheld", reason="Done").status_code == 302
