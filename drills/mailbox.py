"""A real SMTP server on loopback, which remembers what it has taken."""

import re
import time

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, Envelope, Session


class Mailbox:
    def __init__(self, port: int) -> None:
        self.keys: list[str] = []
        """What stands before the @ in each mail's Message-ID."""
        self.received_at = 0.0
        self.server = Controller(self, hostname="127.0.0.1", port=port, ready_timeout=30)

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:  # noqa: N802
        if found := re.search(rb"^Message-ID:\s+<([^@]+)@", envelope.original_content or b"", re.MULTILINE):
            self.keys.append(found[1].decode())
            self.received_at = time.time()
        return "250 OK"
