"""Collecting replies from an IMAP mailbox, which may hold a person's other mail as well."""

import logging
import re
from collections.abc import Callable
from itertools import count

from django.conf import settings

from portal.replies.imap_folder import Fetched, Folder, MailboxTrouble, open_folder

__all__ = ["MOST_TAKEN", "MailboxTrouble", "check", "collect"]

logger = logging.getLogger(__name__)

MOST_TAKEN = 50
MOST_EXAMINED = 500

# Mail that failed, or only looks like a reply, is found again by every search. It goes to the back of
# the queue, so that no amount of it keeps a reply waiting for ever.
_passed_over: dict[int, int] = {}
_places = count(1)


def collect(take: Callable[[bytes, bool], None], largest: int) -> int:
    """Gives `take` each new reply, or its headers and True if it is too large. Counts those it accepted."""
    if settings.IMAP is None or not settings.REPLY_ADDRESS:
        return 0
    taken = 0
    with open_folder(settings.IMAP) as folder:
        for mail in _replies(folder, _queue(folder)[:MOST_EXAMINED])[:MOST_TAKEN]:
            _passed_over[mail.uid] = next(_places)
            if _hand_over(folder, mail, take, largest):
                folder.mark_handled(mail.uid)
                taken += 1
    return taken


def check() -> str:
    """Changes nothing in the mailbox."""
    account = settings.IMAP
    if account is None:
        raise MailboxTrouble("IMAP_URL is not set, so no mailbox is polled for replies.")
    if not settings.REPLY_ADDRESS:
        raise MailboxTrouble("There is no reply address, so no mailbox is polled. Set TURNPOST_REPLY_TO.")
    with open_folder(account) as folder:
        queue = _queue(folder)
        waiting = len(_replies(folder, queue[:MOST_EXAMINED]))
    at_least = "at least " if len(queue) > MOST_EXAMINED else ""
    replies = "1 reply is" if waiting == 1 else f"{waiting} replies are"
    caveat = "" if folder.has_keywords else "; the server has no keywords, so a reply opened there is missed"
    return (
        f"Logged in to {account.host} as {account.user}: "
        f"{at_least}{replies} waiting in {account.folder}{caveat}."
    )


def _queue(folder: Folder) -> list[int]:
    uids = folder.unhandled(settings.REPLY_PREFIX or settings.REPLY_ADDRESS.removeprefix("{key}"))
    for gone in set(_passed_over) - set(uids):
        _passed_over.pop(gone, None)
    return sorted(uids, key=lambda uid: _passed_over.get(uid, 0))


def _replies(folder: Folder, uids: list[int]) -> list[Fetched]:
    before, _, after = map(re.escape, settings.REPLY_ADDRESS.partition("{key}"))
    key = rf"[\w-]{{{settings.REPLY_KEY_LENGTH}}}"
    address = re.compile(rf"(?<![\w.+-]){before}{key}{after}(?![\w.-])".encode(), re.IGNORECASE)
    replies = {mail.uid: mail for mail in folder.recipients(uids) if address.search(mail.content)}
    _passed_over.update((uid, next(_places)) for uid in uids if uid not in replies)
    return [replies[uid] for uid in uids if uid in replies]


def _hand_over(folder: Folder, mail: Fetched, take: Callable[[bytes, bool], None], largest: int) -> bool:
    try:
        # Some servers only estimate the size, so one byte more is asked for than may be there.
        raw = folder.raw(mail.uid, largest + 1) if mail.size <= largest else None
        if raw is None or len(raw) > largest:
            content, too_large = folder.headers(mail.uid), True
        else:
            content, too_large = raw, False
    except LookupError:
        logger.warning("The IMAP server did not send mail %d.", mail.uid)
        return False
    try:
        take(content, too_large)
    except Exception:
        logger.exception("Mail %d in the IMAP mailbox failed, and is left for the next poll.", mail.uid)
        return False
    return True
