"""One folder on an IMAP server, read without a trace except on the mails that are marked as handled."""

import re
import ssl
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from imaplib import IMAP4
from itertools import pairwise

from imap_tools.errors import ImapToolsError, MailboxFolderSelectError, MailboxLoginError
from imap_tools.mailbox import BaseMailBox, MailBox, MailBoxStartTls, MailBoxUnencrypted
from imap_tools.query import AND, OR, Header

from portal.replies.imap_account import ImapAccount, Security

SECONDS = 15.0
HANDLED = "TurnpostHandled"
_LONGEST_HEADERS = 64_000
_FAILURES = (OSError, UnicodeError, IMAP4.error, ImapToolsError)


class MailboxTrouble(Exception):
    """The message is for the operator, and never holds the password."""


@dataclass(frozen=True)
class Fetched:
    """Part of a mail. The size is that of the whole, as the server tells it."""

    uid: int
    size: int
    content: bytes


class Folder:
    """Uses some plain commands: imap-tools' `fetch` keeps no raw bytes, and its `flag` expunges."""

    def __init__(self, mailbox: BaseMailBox) -> None:
        self._mailbox = mailbox
        _, (listed, *_) = mailbox.client.response("PERMANENTFLAGS")
        lasting = set((listed or rb"(\Seen)").decode().lower().strip("()").split())
        self.has_keywords = bool(lasting & {r"\*", HANDLED.lower()})
        if not self.has_keywords and r"\seen" not in lasting:
            raise MailboxTrouble("The IMAP server does not let this user mark mail in that folder.")

    def unhandled(self, recipient: str) -> list[int]:
        """Servers match loosely: on any part of the header, or on its words."""
        addressed = OR(to=recipient, cc=recipient, header=Header("Delivered-To", recipient))
        unmarked = AND(no_keyword=HANDLED) if self.has_keywords else AND(seen=False)
        return sorted(map(int, self._mailbox.uids(AND(addressed, unmarked), charset=None)))

    def recipients(self, uids: Sequence[int]) -> list[Fetched]:
        return self._fetch(uids, "HEADER.FIELDS (TO CC DELIVERED-TO)", _LONGEST_HEADERS) if uids else []

    def headers(self, uid: int) -> bytes:
        return self._fetch_one(uid, "HEADER", _LONGEST_HEADERS)

    def raw(self, uid: int, most: int) -> bytes:
        return self._fetch_one(uid, "", most)

    def mark_handled(self, uid: int) -> None:
        flags = rf"(\Seen {HANDLED})" if self.has_keywords else r"(\Seen)"
        status, _ = self._mailbox.client.uid("STORE", str(uid), "+FLAGS.SILENT", flags)
        if status != "OK":
            raise MailboxTrouble("The IMAP server would not mark a reply as handled.")

    def _fetch_one(self, uid: int, section: str, most: int) -> bytes:
        for fetched in self._fetch([uid], section, most):
            return fetched.content
        raise LookupError(f"The IMAP server did not send mail {uid}.")

    def _fetch(self, uids: Sequence[int], section: str, most: int) -> list[Fetched]:
        """Leaves out any mail that has gone, or that the server cannot read."""
        items = f"(UID RFC822.SIZE BODY.PEEK[{section}]<0.{most}>)"
        status, answer = self._mailbox.client.uid("FETCH", ",".join(map(str, uids)), items)
        if status != "OK":
            _, answer = self._mailbox.client.response("FETCH")
        found = []
        # imaplib gives the text before the content and the content as a pair, and then the text after it.
        for part, after in pairwise(answer):
            if isinstance(part, tuple) and isinstance(after, bytes):
                numbers = dict(re.findall(rb"(UID|RFC822\.SIZE) (\d+)", part[0] + after))
                if int(numbers.get(b"UID", 0)) in uids:
                    found.append(Fetched(int(numbers[b"UID"]), int(numbers.get(b"RFC822.SIZE", 0)), part[1]))
        return found


@contextmanager
def open_folder(account: ImapAccount) -> Iterator[Folder]:
    try:
        mailbox = _connect(account)
        try:
            _log_in(mailbox, account)
            mailbox.folder.set(account.folder)
            yield Folder(mailbox)
        finally:
            _hang_up(mailbox)
    except _FAILURES as error:
        # A server's own words may quote the password back.
        raise MailboxTrouble(_explanation(error, account)) from None


def _connect(account: ImapAccount) -> BaseMailBox:
    if account.security is Security.NONE:
        return MailBoxUnencrypted(account.host, account.port, SECONDS)
    kind = MailBox if account.security is Security.SSL else MailBoxStartTls
    # Left to itself, imaplib accepts any certificate.
    return kind(account.host, account.port, SECONDS, ssl_context=ssl.create_default_context())


def _log_in(mailbox: BaseMailBox, account: ImapAccount) -> None:
    log_in = mailbox.login if (account.user + account.password).isascii() else mailbox.login_utf8
    try:
        log_in(account.user, account.password, initial_folder=None)
    except IMAP4.abort:
        raise
    except (IMAP4.error, MailboxLoginError):
        raise MailboxTrouble(
            f"The IMAP server {account.host} refused the login of {account.user}. Check the password in "
            "IMAP_URL; some providers want an app password, and most want imap+ssl://."
        ) from None


def _hang_up(mailbox: BaseMailBox) -> None:
    """Never with CLOSE, which would expunge what a person has marked for deletion."""
    with suppress(*_FAILURES):
        mailbox.logout()
    with suppress(OSError):
        mailbox.client.shutdown()


def _explanation(error: Exception, account: ImapAccount) -> str:
    server = f"IMAP server {account.host}, port {account.port},"
    match error:
        case MailboxFolderSelectError():
            return f"The {server} has no folder “{account.folder}” for {account.user}."
        case IMAP4.readonly():
            return f"The folder “{account.folder}” is read-only, so replies cannot be marked as handled."
        case ssl.SSLCertVerificationError():
            return f"The {server} has a certificate that cannot be trusted ({error.verify_message})."
        case ssl.SSLError():
            return f"The {server} did not agree on encryption. Check the start of IMAP_URL and its port."
        case TimeoutError():
            return f"The {server} did not answer within {SECONDS:g} seconds."
        case OSError():
            return f"The {server} cannot be reached ({error.strerror or type(error).__name__})."
        case IMAP4.abort() if "TLS not supported" in str(error):
            return f"The {server} does not offer STARTTLS."
        case IMAP4.abort():
            return f"The {server} broke off the connection."
        case _:
            return f"The {server} gave an unexpected answer ({type(error).__name__})."
