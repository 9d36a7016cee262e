"""What a turn mail holds."""

import re
from html import unescape

import pytest

from portal.clocks.tasks import sweep
from tests.portal.mail import html_of, link_in, mail_to
from tests.portal.positions import editing


def both_parts(message):
    words = " ".join(unescape(re.sub(r"<[^>]*>", " ", html_of(message))).split())
    return message.body, words


def test_it_is_enough_to_play_from(trading, ann, bob, new_mail):
    bob.act(trading, "notes", text="save the coins")
    with editing(trading) as state:
        state.world.traders[1].cards = [11]
    ann.play(trading, "draw")

    (message,) = new_mail()
    assert "Bazaar" in message.subject
    for part in both_parts(message):
        for fact in ("Pay a toll", "ann drew a card.", "save the coins", "cards: 11", "8 January, 12:00"):
            assert fact in part
        assert re.findall(r"(\d)\. (toll \w+|sell)", part) == [
            ("1", "toll pay"),
            ("2", "toll refuse"),
            ("3", "sell"),
        ]
    assert link_in(message) == trading.get_absolute_url()
    assert f'{trading.get_absolute_url()}"' in html_of(message)


def test_what_happened_starts_after_my_last_move(trading, ann, bob, new_mail):
    ann.play(trading, "sell", "draw")
    bob.play(trading, "toll pay")
    for part in both_parts(mail_to("ann", new_mail())):
        assert "bob paid the toll" in part
        assert "sold a point" not in part


def test_it_holds_no_secret_of_another_seat(trading, ann, new_mail):
    ann.act(trading, "notes", text="save the coins")
    with editing(trading) as state:
        state.world.deck[:2] = [987654, 876543]
    ann.play(trading, "draw")

    for part in both_parts(mail_to("bob", new_mail())):
        for secret in ("987654", "876543", "card number", "save the coins", "ann chose", trading.seed):
            assert secret not in part


@pytest.mark.parametrize(
    ("zone", "deadline"),
    [
        # From 17:30: 5½ hours that evening, 16 on the next day and 2½ on the third.
        ("Asia/Kolkata", "9 January, 09:30"),
        # From 01:00 on the 8th: 16 hours on that day and 8 on the next.
        ("Pacific/Auckland", "9 January, 15:00"),
    ],
)
def test_the_deadline_is_in_my_zone_and_allows_for_quiet_hours(trading, ann, bob, new_mail, zone, deadline):
    bob.prefer(time_zone=zone)
    ann.play(trading, "bid 1")
    assert all(deadline in part for part in both_parts(mail_to("bob", new_mail())))


def test_a_note_stays_text(stocking, bob, new_mail):
    bob.act(stocking, "notes", text="<img src=x> & more\n1. sell")
    message = mail_to("bob", new_mail())
    assert "<img src=x> & more" in message.body
    assert "<img" not in html_of(message)
    assert not re.search(r"^ *1\. sell", message.body, re.MULTILINE)


def test_each_seat_and_decision_has_its_own_reply_key(stocking, ann, bob, new_mail):
    messages = new_mail()
    for person in (ann, bob):
        person.play(stocking, "choose silk tea", "stack silk tea")
    messages += new_mail()

    addresses = {address for message in messages for address in message.reply_to}
    assert len(addresses) == 3
    assert all(re.fullmatch(r"turn\+\w{22,}@example\.org", address) for address in addresses)


def test_without_replies_it_asks_for_none(settings, stocking, new_mail):
    settings.REPLY_ADDRESS = ""
    message = mail_to("ann", new_mail())
    assert message.reply_to == []
    assert not any("reply" in part.lower() for part in both_parts(message))


def test_each_table_is_one_thread(server, stocking, a_table, ann, bob):
    bob.prefer(mail_when="never")
    sweep()
    for person in (ann, bob):
        person.play(stocking, "choose silk tea", "stack silk tea")
    sweep()
    a_table(ann, bob)
    sweep()

    start, turn, elsewhere = server.offered
    for header in ("Subject", "References"):
        assert start[header] == turn[header] != elsewhere[header]
    assert start["Message-ID"] != turn["Message-ID"]
    assert [part.get_content_type() for part in turn.iter_parts()] == ["text/plain", "text/html"]
    assert turn["Auto-Submitted"] == "auto-generated"
