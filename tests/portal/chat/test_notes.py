import re

from portal.chat.models import Pad
from tests.portal.pages import without_csrf, words
from tests.portal.positions import everything_stored


def test_notes_are_kept_for_their_seat_and_table(a_table, trading, ann, bob):
    ann.act(trading, "notes", text="first plan")
    ann.act(trading, "notes", text="save the coins", htmx=True)
    assert "save the coins" in words(ann.page(trading))
    assert "first plan" not in words(ann.page(trading))
    assert "save the coins" not in words(ann.page(a_table(ann, bob)))


def test_nobody_else_can_tell_that_a_note_was_made(trading, ann, bob):
    stored, page = everything_stored(trading), without_csrf(bob.page(trading))
    ann.act(trading, "notes", text="save the coins")
    assert (everything_stored(trading), without_csrf(bob.page(trading))) == (stored, page)


def test_markup_stays_text(trading, ann):
    ann.act(trading, "notes", text="</textarea><script>alert(1)</script>")
    assert "<script>alert" not in ann.page(trading).text


def test_an_overlong_note_is_handed_back_and_the_old_one_kept(trading, ann):
    ann.act(trading, "notes", text="old")
    refusal = ann.act(trading, "notes", text="x" * 4001)
    assert refusal.status_code == 422
    assert "x" * 4001 in refusal.text
    assert Pad.objects.get().notes == "old"


def test_a_line_break_counts_as_one_character_as_it_does_in_the_browser(trading, ann):
    ann.act(trading, "notes", text="x\r\n" * 2000)
    assert Pad.objects.get().notes.splitlines() == ["x"] * 2000


def test_reading_the_chat_and_keeping_notes_do_not_disturb_each_other(trading, ann, bob):
    ann.act(trading, "notes", text="plan")
    bob.act(trading, "chat", text="hello")
    ann.act(trading, "chat")
    assert "plan" in words(ann.page(trading))
    ann.act(trading, "notes", text="")
    assert "new message" not in words(ann.get("/"))


def test_a_page_with_old_notes_does_not_overwrite_newer_ones_unasked(stocking, ann):
    address = f"/tables/{stocking.pk}/notes/"
    (edition,) = re.findall(r'name="edition" value="(\w+)"', ann.page(stocking).text)
    ann.post(address, htmx=True, text="Tea first.", edition=edition)

    refused = ann.post(address, htmx=True, text="x", edition=edition)

    assert (refused.status_code, "Tea first." in refused.text) == (409, True)
    assert ann.seat(stocking).pad.notes == "Tea first."
    ann.post(address, htmx=True, text="x", edition=edition, replace="yes")
    assert ann.seat(stocking).pad.notes == "x"
