"""Keeping secrets out of the log. What is not known to be harmless is left out.

Any exception's message can quote a hand, a move or a row, and any library's message a path or a task's
arguments. A traceback's lines are source code, and so are safe.
"""

import re
import traceback
from collections.abc import Iterator, Mapping
from logging import LogRecord
from smtplib import SMTPException
from urllib.parse import quote

from django.conf import settings

WITHHELD = "[withheld]"

# By name, since some cannot be imported before the apps are ready. The first line of these is told.
_HARMLESS = {
    "builtins.ImportError",
    "builtins.NameError",
    "builtins.OSError",
    "builtins.RecursionError",
    "django.core.exceptions.ImproperlyConfigured",
    "django.db.utils.IntegrityError",
    "django.db.utils.InterfaceError",
    "django.db.utils.InternalError",
    "django.db.utils.OperationalError",
    "django.db.utils.ProgrammingError",
    "django.template.exceptions.TemplateDoesNotExist",
    "kombu.exceptions.OperationalError",
    "portal.replies.imap_folder.MailboxTrouble",
    "portal.site.outgoing.NotDelivered",
    "psycopg.OperationalError",
    "redis.exceptions.ConnectionError",
    "redis.exceptions.TimeoutError",
    "sqlite3.DatabaseError",
}
_TRUSTED_LOGGERS = ("portal.", "py.warnings")
_HARMLESS_IN_CELERYS_WORDS = ("name", "id", "description", "when")
_SECRET_SHAPES = re.compile(
    r"""
    (?<=://)[^\s/]*(?=@)            # the user and password in a URL
    | (?<=password=)[^\s&]+
    | (?<=Bearer\ )\S+
    | \btp_[\w-]{20,}               # an API token
    | [0-9a-f]{32,}                 # a seat's token, a seed, or an invitation's key
    | [a-z2-7]{26,}(?=[^\s@]*@)     # a reply key
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WEB_PATH = re.compile(r"(https?://[^\s/?]+)[/?]\S+", re.IGNORECASE)
_LONGEST = 2000
_HEADING = "Traceback (most recent call last):\n"


def message_of(record: LogRecord) -> str:
    is_trusted = record.name.startswith(_TRUSTED_LOGGERS)
    if isinstance(record.msg, BaseException):
        return described(record.msg)
    words = str(record.msg)
    values: object
    if isinstance(record.args, Mapping):
        values = {
            name: _told(value, is_trusted or name in _HARMLESS_IN_CELERYS_WORDS)
            for name, value in record.args.items()
        }
    else:
        values = tuple(_told(value, is_trusted) for value in record.args or ())
    try:
        words = words % values if values else words
    except (TypeError, ValueError, KeyError):
        words = str(record.msg)
    # Libraries put their dumps on later lines, also where they have filled in the message themselves.
    return scrubbed(words if is_trusted else _first_line(words))


def described(error: BaseException) -> str:
    """Its class, and its message where that is safe."""
    kind = type(error).__name__
    if isinstance(error, SMTPException):
        # A mail server's answer may quote the mail, or the login.
        return " ".join([kind, *map(str, _smtp_codes(error))])
    is_harmless = any(f"{each.__module__}.{each.__name__}" in _HARMLESS for each in type(error).__mro__)
    words = _first_line(str(error)) if is_harmless else ""
    return f"{kind}: {scrubbed(words)}" if words else kind


def trace_of(error: BaseException) -> str:
    """As Python prints it, earliest cause first, but with each exception `described`."""
    parts = (
        "".join([_HEADING, *traceback.format_tb(each.__traceback__), described(each)])
        for each in reversed(list(_chain(error)))
    )
    return "\n\nThat led to:\n\n".join(parts)


def scrubbed(text: str) -> str:
    """A second line of defence, for the secrets that can be told by their shape or are in the settings."""
    text = text[:_LONGEST]
    for secret in _configured_secrets():
        text = text.replace(secret, WITHHELD).replace(quote(secret, safe=""), WITHHELD)
    return _WEB_PATH.sub(rf"\1/{WITHHELD}", _SECRET_SHAPES.sub(WITHHELD, text))


class _Words(str):
    """The same with %r as with %s."""

    __repr__ = str.__str__


def _told(value: object, is_trusted: bool) -> object:
    if isinstance(value, BaseException):
        return _Words(described(value))
    return value if is_trusted or isinstance(value, int | float | None) else _Words(WITHHELD)


def _smtp_codes(error: SMTPException) -> list[int]:
    refused = [code for code, _ in getattr(error, "recipients", {}).values()]
    return [error.smtp_code] if hasattr(error, "smtp_code") else refused


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _first_line(text: str) -> str:
    return text.strip().partition("\n")[0]


def _configured_secrets() -> list[str]:
    if not settings.configured:
        return []
    secrets = (
        settings.SECRET_KEY,
        settings.METRICS_TOKEN,
        settings.EMAIL_HOST_PASSWORD,
        settings.IMAP and settings.IMAP.password,
        settings.DATABASES["default"].get("PASSWORD"),
    )
    # A password such as "turnpost" would blot out common words, and so give itself away.
    return [each for each in secrets if isinstance(each, str) and len(each) > 8]
