"""Where replies arrive. The settings hold one of these, so it cannot use Django."""

from dataclasses import dataclass, field
from enum import Enum


class Security(Enum):
    NONE = "imap"
    STARTTLS = "imap+tls"
    SSL = "imap+ssl"


@dataclass(frozen=True)
class ImapAccount:
    security: Security
    host: str
    port: int
    user: str
    password: str = field(repr=False)
    folder: str
