import pytest

from portal.replies.reading import Envelope, read_envelope


def envelope(*headers, body="3"):
    return read_envelope("\r\n".join([*headers, "", body]).encode())


def test_an_ordinary_reply():
    assert envelope(
        "Delivered-To: Inbox@example.org",
        "X-Original-To: reply+K3Y@example.org",
        "From: =?utf-8?q?Ann_M=C3=BCller?=\r\n <Ann@Example.org>",
        'To: "Turnpost, bob@example.org" <reply+k3y@example.org>',
        "Cc: cat@example.org,\r\n Dan <dan@example.org>",
        "Message-ID:\r\n <AbC@example.org>",
        "Auto-Submitted: no",
        "Subject: Re: Your turn",
        body="To: eve@example.org\r\nPrecedence: bulk\r\n",
    ) == Envelope(
        sender="ann@example.org",
        sender_name="Ann Müller",
        recipients=("reply+k3y@example.org", "cat@example.org", "dan@example.org", "inbox@example.org"),
        message_id="<AbC@example.org>",
        automatic=False,
    )


@pytest.mark.parametrize("name", ["Ann B. Example", "Анна", '"Example, Ann"', '"bob@example.org"'])
def test_display_names(name):
    assert envelope(f"From: {name} <ann@example.org>")[:2] == ("ann@example.org", name.strip('"'))


@pytest.mark.parametrize(
    "headers",
    [
        [],
        ["From:"],
        ["From: ann"],
        ["From: ann@"],
        ["From: ann@example.org, bob@example.org"],
        ["From: ann@example.org", "From: bob@example.org"],
        ["From: ann@example.org <bob@example.org>"],
        ["From: " + "(" * 900],
    ],
)
def test_no_single_sender(headers):
    assert envelope(*headers).sender == ""


def test_a_header_that_was_cut_short_is_left_out():
    assert read_envelope(b"To: a@example.org\r\nFrom: ann@example.or") == (
        "",
        "",
        ("a@example.org",),
        "",
        False,
    )


def test_a_mailbox_line_before_the_headers():
    raw = b"From ann@example.org Mon Jan  7 12:00:00 2030\nFrom: ann@example.org\n\n3"
    assert read_envelope(raw).sender == "ann@example.org"


@pytest.mark.parametrize(
    "header",
    [
        "Auto-Submitted: auto-replied",
        "Precedence: Bulk",
        "X-Autoreply: yes",
        "List-Id: <games.example.org>",
        "Return-Path: <>",
        "From: Mail Delivery Subsystem <MAILER-DAEMON@example.org>",
        "Content-Type: multipart/report; report-type=disposition-notification; boundary=b",
        "Subject: Automatic reply: Your turn",
        "Subject: =?utf-8?q?R=C3=A9ponse_automatique_:_Your_turn?=",
        "Subject: Read: Your turn",
        "Content-Disposition: reaction",
    ],
)
def test_automatic_mail(header):
    assert envelope(header).automatic


def test_a_gmail_reaction():
    body = '--b\r\nContent-Type: text/vnd.google.email-reaction+json\r\n\r\n{"emoji": "👍"}\r\n--b--'
    assert envelope("Content-Type: multipart/alternative; boundary=b", body=body).automatic


def test_a_table_may_have_any_name():
    assert not envelope("Subject: Re: [Turnpost] Your turn: Out of office").automatic
