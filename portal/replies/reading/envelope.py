"""Who sent a mail, to whom, and whether a person did."""

import re
from collections import defaultdict
from email import errors, policy
from email.headerregistry import AddressHeader
from email.parser import HeaderParser
from email.utils import getaddresses
from typing import NamedTuple

from portal.replies.reading.mime import LARGEST_MAIL, PARSER_FAULTS

_LARGEST_HEAD = 100_000
_LONGEST_HEADER = 1000
_LONGEST_RECIPIENTS = 10_000

_RECIPIENTS = (
    *("to", "cc", "bcc", "delivered-to", "x-original-to", "envelope-to", "x-envelope-to"),
    *("x-delivered-to", "x-forwarded-to", "x-rcpt-to", "apparently-to", "resent-to"),
)
_ADDRESS = re.compile(r"[^\s@<>\ufffd]{1,200}@[^\s@<>\ufffd]{1,255}")
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>|^[!-;=?-~]{1,250}$")
_HARMLESS = (errors.ObsoleteHeaderDefect, errors.NonASCIILocalPartDefect, errors.UndecodableBytesDefect)

_ANYTHING = ""
_SIGNS_OF_A_MACHINE = {
    "auto-submitted": r"(?!no\b)\w",
    "precedence": r"bulk|junk|list|auto.?reply",
    "x-precedence": r"bulk|junk|list|auto.?reply",
    "return-path": r"<\s*>|<?mailer-daemon\b",
    "from": r"(.*<)?(mailer-daemon(@|>|$)|postmaster@)",
    "content-type": r"multipart/report|message/(delivery-status|disposition-notification)",
    "x-auto-response-suppress": r"all\b",
    "x-autoreply": r"(?!no\b)",
    "x-autorespond": _ANYTHING,
    "x-autoresponder": _ANYTHING,
    "x-failed-recipients": _ANYTHING,
    "x-ms-exchange-inbox-rules-loop": _ANYTHING,
    "list-id": _ANYTHING,
    "list-post": _ANYTHING,
    "list-unsubscribe": _ANYTHING,
}
_SUBJECT_OF_A_MACHINE = re.compile(
    r"(auto(matic|mated)?[ -]?(reply|response)|out of (the )?office|automatische antwort|abwesenheitsnotiz"
    r"|réponse automatique|respuesta automática|risposta automatica|automatisch antwoord|autosvar"
    r"|resposta automática|odpowiedź automatyczna|automatiskt svar|автоматический ответ|undeliverable"
    r"|undelivered mail|delivery status notification|mail delivery failed)\b"
    r"|(auto|read|not read|gelesen|lu|leído|letto|gelezen) ?:|自動応答|自动答复|自动回复",
    re.IGNORECASE,
)
# A reaction is declared in the headers of one part, not in those of the mail.
_REACTION = re.compile(
    rb"\ncontent-(type: {0,9}text/vnd\.google\.email-reaction|disposition: {0,9}reaction\b)", re.IGNORECASE
)


class Envelope(NamedTuple):
    sender: str
    """The one From address, in lower case. Empty if it is missing or malformed, or there are several."""
    sender_name: str
    recipients: tuple[str, ...]
    message_id: str
    automatic: bool
    """An out-of-office reply, a bounce, a read receipt, list or bulk mail, or an emoji reaction."""


def read_envelope(raw: bytes) -> Envelope:
    """The first bytes of a mail will do."""
    headers = _headers(raw)
    sender, name = _sender(headers["from"])
    message_id = _MESSAGE_ID.search(_first(headers["message-id"]))
    return Envelope(
        sender=sender,
        sender_name=name,
        recipients=tuple(dict.fromkeys(each for name in _RECIPIENTS for each in _addresses(headers[name]))),
        message_id=message_id[0] if message_id else "",
        automatic=_is_automatic(headers) or bool(_REACTION.search(b"\n" + raw[:LARGEST_MAIL])),
    )


def _headers(raw: bytes) -> defaultdict[str, list[str]]:
    text = raw[:_LARGEST_HEAD].decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
    # A line that was cut short could name another address than the whole one does.
    head = text[: text.rfind("\n") + 1].partition("\n\n")[0]
    headers: defaultdict[str, list[str]] = defaultdict(list)
    # The newer policy would parse Content-Type here, however long or damaged it is.
    for name, value in HeaderParser(policy=policy.compat32).parsestr(head).raw_items():
        headers[name.lower()].append(" ".join(value.split()))
    return headers


def _first(values: list[str]) -> str:
    return values[0][:_LONGEST_HEADER] if values else ""


def _sender(values: list[str]) -> tuple[str, str]:
    if len(values) != 1 or len(values[0]) > _LONGEST_HEADER:
        return "", ""
    try:
        header = policy.default.header_factory("from", values[0])
    except PARSER_FAULTS:
        return "", ""
    is_sound = all(isinstance(each, _HARMLESS) for each in header.defects)
    if not isinstance(header, AddressHeader) or len(header.addresses) != 1:
        return "", ""
    address = header.addresses[0]
    if not (is_sound and _is_address(address.addr_spec)):
        return "", ""
    name = " ".join(address.display_name.split())
    return address.addr_spec.lower(), "".join(each for each in name if each.isprintable())


def _addresses(values: list[str]) -> list[str]:
    try:
        found = getaddresses([", ".join(filter(None, values))[:_LONGEST_RECIPIENTS]])
    except PARSER_FAULTS:
        return []
    return [address.lower() for _, address in found if _is_address(address)]


def _is_address(text: str) -> bool:
    return text.isprintable() and bool(_ADDRESS.fullmatch(text))


def _is_automatic(headers: defaultdict[str, list[str]]) -> bool:
    for name, sign in _SIGNS_OF_A_MACHINE.items():
        if any(re.match(sign, value[:_LONGEST_HEADER], re.IGNORECASE) for value in headers[name]):
            return True
    try:
        subject = str(policy.default.header_factory("subject", _first(headers["subject"])))
    except PARSER_FAULTS:
        return False
    return bool(_SUBJECT_OF_A_MACHINE.match(subject))
