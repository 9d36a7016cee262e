import pytest

from portal.hosting.mail_environment import imap_account, reply_address, sender
from portal.replies.imap_account import ImapAccount, Security

SENDER = "Turnpost <post@example.org>"


def test_an_imap_url_is_decoded_and_its_password_is_never_shown():
    account = imap_account("imap+ssl://ann%40example.org:hush%2F@mail.example.org/Games/My%20turns")

    assert account == ImapAccount(
        Security.SSL, "mail.example.org", 993, "ann@example.org", "hush/", "Games/My turns"
    )
    assert "hush" not in repr(account)


def test_the_folder_and_port_have_defaults():
    account = imap_account("imap+tls://ann:hush@mail.example.org")

    assert (account.security, account.port, account.folder) == (Security.STARTTLS, 143, "INBOX")


@pytest.mark.parametrize(
    "url",
    [
        "mail.example.org",
        "pop3://ann:hush@mail.example.org",
        "imap://ann@mail.example.org",
        "imap://ann:hush/hush@mail.example.org",
        "imap://ann@example.org:12/hush@mail.example.org",
        "imap://ann:hush%0D%0A@mail.example.org",
        "imap://ann:hush@mail.example.org?ssl=1",
        "imap+tls://ann:hush@mail.example.org:993",
    ],
)
def test_a_bad_imap_url_stops_the_start(url):
    with pytest.raises(SystemExit, match=r"^IMAP_URL must") as raised:
        imap_account(url)
    assert "hush" not in str(raised.value)


@pytest.mark.parametrize(
    ("chosen", "template"),
    [
        ("", "post+{key}@example.org"),
        ("moves@example.org", "moves+{key}@example.org"),
        ("turn-{key}-x@example.org", "turn-{key}-x@example.org"),
        ("{key}@example.org", "{key}@example.org"),
        ("x" * 37 + "@example.org", "x" * 37 + "+{key}@example.org"),
        ("Off", ""),
    ],
)
def test_the_reply_address(chosen, template):
    assert reply_address(chosen, SENDER, 26) == template


@pytest.mark.parametrize(
    "chosen",
    [
        "moves",
        "a b@example.org",
        "moves@{key}.example.org",
        "{key}{key}@example.org",
        "{seat}@example.org",
        "x" * 38 + "@example.org",
    ],
)
def test_a_bad_reply_address_stops_the_start(chosen):
    with pytest.raises(SystemExit, match=r"^TURNPOST_REPLY_TO must"):
        reply_address(chosen, SENDER, 26)


def test_a_sender_that_cannot_take_a_key_leaves_replies_off():
    assert reply_address("", "Turnpost <turnpost@::1>", 26) == ""


@pytest.mark.parametrize(
    "chosen", ["club", "Club, the <play@example.org>", "a@example.org\nBcc: b@example.org"]
)
def test_a_sender_that_is_not_one_address_is_refused(chosen):
    with pytest.raises(SystemExit, match="TURNPOST_FROM"):
        sender(chosen, "")


@pytest.mark.parametrize(
    "chosen", ["play@example.org", '"Club, the" <play@example.org>', "Brettspiel Köln <p@example.org>"]
)
def test_a_sender_is_taken_as_it_is(chosen):
    assert sender(chosen, "") == chosen
