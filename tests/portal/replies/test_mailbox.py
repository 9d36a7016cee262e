import socket
import traceback
from dataclasses import replace

import pytest

from portal.hosting.mail_environment import imap_account
from portal.replies import imap_folder, mailbox
from portal.replies.mailbox import MailboxTrouble, check, collect
from tests.imap import Dovecot

KEY = "abcdefghijklmnopqrstuvw234"
REPLY_TO = f"turnpost+{KEY}@example.org"
HANDLED = {r"\Seen", "TurnpostHandled"}


@pytest.fixture(scope="module")
def dovecot():
    with Dovecot() as dovecot:
        yield dovecot


@pytest.fixture
def server(dovecot, settings, monkeypatch):
    dovecot.new_mailbox()
    settings.IMAP = imap_account(dovecot.url)
    settings.REPLY_ADDRESS, settings.REPLY_PREFIX = "turnpost+{key}@example.org", "turnpost+"
    monkeypatch.setattr(mailbox, "_passed_over", {})
    return dovecot


def a_mail(text, to=f"To: {REPLY_TO}"):
    return f"From: ann@example.org\r\n{to}\r\nSubject: Re: Your turn\r\n\r\n{text}\r\n".encode()


def collected(largest=10_000, failing=()):
    taken = []

    def take(raw, too_large):
        if raw in failing:
            raise OSError("This one is spoilt.")
        taken.append(("too large", raw) if too_large else raw)

    assert collect(take, largest) == len(taken)
    return taken


def trouble():
    with pytest.raises(MailboxTrouble) as raised:
        collected()
    assert "hush" not in "".join(traceback.format_exception(raised.value))
    return str(raised.value)


def test_replies_are_collected_once_oldest_first_and_byte_for_byte(server):
    mails = [
        a_mail("pass, grüße"),
        a_mail("2", f"To: bob@example.org\r\nCc: Turnpost\r\n <{REPLY_TO.upper()}>"),
        a_mail("3", f"Delivered-To: {REPLY_TO}"),
    ]
    for mail in mails:
        server.deliver(mail)

    assert collected() == mails
    assert collected() == []
    assert server.flags() == [HANDLED] * 3


def test_other_mail_is_neither_read_nor_marked_nor_expunged(server):
    for to in ("turnpost@example.org", "turnpost+news@example.org", f"not{REPLY_TO}", f"{REPLY_TO}.invalid"):
        server.deliver(a_mail(REPLY_TO, f"To: {to}"))
    server.deliver(a_mail("binned", "To: turnpost@example.org"), flags=r"\Deleted")
    server.deliver(a_mail("1"))

    assert collected() == [a_mail("1")]
    assert server.flags() == [set(), set(), set(), set(), {r"\Deleted"}, HANDLED]


def test_the_key_may_be_the_whole_local_part(server, settings):
    settings.REPLY_ADDRESS, settings.REPLY_PREFIX = "{key}@replies.example.org", ""
    reply = a_mail("1", f"To: {KEY}@replies.example.org")
    server.deliver(a_mail("hello", "To: postmaster@replies.example.org"))
    server.deliver(reply)

    assert collected() == [reply]


def test_a_reply_that_a_person_has_opened_is_still_collected(server):
    server.deliver(a_mail("1"), flags=r"\Seen")

    assert collected() == [a_mail("1")]
    assert collected() == []


def test_without_keywords_unread_replies_are_collected(server, settings):
    settings.IMAP = imap_account(server.url_for("imap", "NoKeywords"))
    server.deliver(a_mail("1"), "NoKeywords", flags=r"\Seen")
    server.deliver(a_mail("2"), "NoKeywords")

    assert "no keywords" in check()
    assert collected() == [a_mail("2")]
    assert collected() == []


def test_only_the_headers_of_a_large_mail_are_fetched(server, monkeypatch):
    fits, large = a_mail("x" * 500), a_mail("x" * 501)
    server.deliver(fits)
    assert collected(largest=len(fits)) == [fits]

    server.deliver(large)
    monkeypatch.delattr(imap_folder.Folder, "raw")

    assert collected(largest=len(fits)) == [("too large", large[: large.index(b"xxx")])]
    assert collected() == []


def test_a_mail_that_fails_is_left_for_the_next_poll(server, caplog):
    server.deliver(a_mail("1"))
    server.deliver(a_mail("2"))

    assert collected(failing=[a_mail("1")]) == [a_mail("2")]
    assert "spoilt" in caplog.text
    assert server.flags() == [set(), HANDLED]
    assert collected() == [a_mail("1")]


def test_a_mail_that_is_deleted_meanwhile_is_skipped(server):
    for text in "123":
        server.deliver(a_mail(text))
    taken = []

    def take(raw, too_large):
        taken.append(raw)
        with server.client() as client:
            client.select()
            client.uid("STORE", "2", "+FLAGS", r"\Deleted")
            client.expunge()

    assert collect(take, 10_000) == 2
    assert taken == [a_mail("1"), a_mail("3")]


def test_a_poll_is_bounded_and_no_backlog_of_bad_mail_blocks_the_rest(server, monkeypatch):
    monkeypatch.setattr(mailbox, "MOST_TAKEN", 1)
    monkeypatch.setattr(mailbox, "MOST_EXAMINED", 2)
    news, bad = a_mail("news", "To: turnpost+news@example.org"), a_mail("bad")
    for mail in (news, news, bad, a_mail("1"), a_mail("2")):
        server.deliver(mail)

    polls = [collected(failing=[bad]) for _ in range(4)]

    assert polls == [[], [], [a_mail("1")], [a_mail("2")]]


def test_a_check_says_what_waits_and_changes_nothing(server):
    server.deliver(a_mail("1"))

    assert check() == f"Logged in to 127.0.0.1 as {server.user}: 1 reply is waiting in INBOX."
    assert server.flags() == [set()]


def test_a_folder_may_have_any_name(server, settings):
    settings.IMAP = imap_account(server.url_for("imap", "Meine Züge"))
    server.deliver(a_mail("1"), '"Meine Z&APw-ge"')

    assert collected() == [a_mail("1")]


@pytest.mark.parametrize("scheme", ["imap+ssl", "imap+tls"])
def test_a_certificate_must_be_trusted(server, settings, monkeypatch, scheme):
    settings.IMAP = imap_account(server.url_for(scheme))
    assert "certificate" in trouble()

    monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
    assert "0 replies" in check()


@pytest.mark.parametrize("password", ["hush", "hush-grüße"])
def test_a_wrong_password(server, settings, password):
    settings.IMAP = replace(settings.IMAP, password=password)

    assert "refused the login" in trouble()


def test_a_folder_that_is_missing_and_then_read_only(server, settings):
    settings.IMAP = replace(settings.IMAP, folder="ReadOnly")
    assert "no folder “ReadOnly”" in trouble()

    with server.client() as client:
        client.create("ReadOnly")
    assert "read-only" in trouble()


def test_a_server_that_is_down_and_then_silent(settings, monkeypatch):
    monkeypatch.setattr(imap_folder, "SECONDS", 0.1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        settings.IMAP = imap_account(f"imap://ann:hush@127.0.0.1:{silent.getsockname()[1]}")
        assert "cannot be reached" in trouble()

        silent.listen()
        assert "did not answer" in trouble()


def test_without_a_mailbox_there_is_nothing_to_collect():
    assert collected() == []
    with pytest.raises(MailboxTrouble, match="IMAP_URL is not set"):
        check()
