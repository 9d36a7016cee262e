"""Checking what an operator sets for mail. No refusal repeats a URL, which may hold a password."""

import re
from email.utils import getaddresses, parseaddr
from urllib.parse import unquote, urlsplit

import environ

from portal.hosting.environment import split_url
from portal.replies.imap_account import ImapAccount, Security

_SMTP_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
_IMAP_PORTS = {"imap": 143, "imap+tls": 143, "imap+ssl": 993}
_LONGEST_LOCAL_PART = 64
_ADDRESS = re.compile(r"[\w+='-]+(\.[\w+='-]+)*@[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)*", re.ASCII)


def mail_settings(url: str) -> dict[str, object]:
    parts = split_url(url, _SMTP_PORTS)
    if parts is None or parts.path.strip("/") or parts.fragment:
        raise SystemExit(
            "EMAIL_URL must look like smtp+tls://user:password@mail.example.org:587. "
            "It may also start with smtp:// or smtp+ssl://. In a password, write / ? # as %2F %3F %23."
        )
    return {
        **environ.Env.email_url_config(url, backend="portal.notices.smtp.Backend"),
        "EMAIL_PORT": parts.port or _SMTP_PORTS[parts.scheme],
    }


def sender(chosen: str, site_url: str) -> str:
    if not chosen:
        return f"Turnpost <turnpost@{urlsplit(site_url).hostname or 'localhost'}>"
    found = getaddresses([chosen])
    if len(found) != 1 or not re.fullmatch(r"[^@\s]+@[^@\s]+", found[0][1]) or not chosen.isprintable():
        raise SystemExit(
            "TURNPOST_FROM must look like Our club <play@example.org>. "
            "Put a name with a comma in double quotes."
        )
    return chosen


def imap_account(url: str) -> ImapAccount | None:
    if not url:
        return None
    parts = split_url(url, _IMAP_PORTS)
    if (
        parts is None
        or not (parts.hostname and parts.username and parts.password)
        # An @ in the path is the end of a password with a / in it.
        or any((parts.query, parts.fragment, "@" in parts.path))
        or re.search(r"[\x00-\x1f]", unquote(url))
    ):
        raise SystemExit(
            "IMAP_URL must look like imap+ssl://user:password@mail.example.org:993/INBOX. It may also start "
            "with imap+tls:// or imap://. In a password or folder, write / ? # @ % as %2F %3F %23 %40 %25."
        )
    security = Security(parts.scheme)
    if security is not Security.SSL and parts.port == _IMAP_PORTS["imap+ssl"]:
        raise SystemExit("IMAP_URL must start with imap+ssl:// for port 993.")
    return ImapAccount(
        security,
        parts.hostname,
        parts.port or _IMAP_PORTS[parts.scheme],
        unquote(parts.username),
        unquote(parts.password),
        folder=unquote(parts.path.strip("/")) or "INBOX",
    )


def reply_address(chosen: str, from_address: str, key_length: int) -> str:
    """With `{key}` in it. Empty if replies are off, or none is chosen and the sender's cannot serve."""
    chosen = chosen.strip()
    if chosen.lower() == "off":
        return ""
    address = chosen or parseaddr(from_address)[1]
    template = address if "{key}" in address else address.replace("@", "+{key}@")
    local_part = template.partition("@")[0]
    example = template.replace("{key}", "k" * key_length)
    if local_part.count("{key}") != 1 or template.count("{key}") != 1 or not _ADDRESS.fullmatch(example):
        problem = "be an address such as turnpost@example.org or turn-{key}@example.org, or off"
    elif example.index("@") > _LONGEST_LOCAL_PART:
        problem = f"have at most {_LONGEST_LOCAL_PART - key_length} characters before the @ besides the key"
    else:
        return template
    if chosen:
        raise SystemExit(f"TURNPOST_REPLY_TO must {problem}.")
    return ""
