"""Whoever runs the mail server of these tests, and every way in which they can let the site down."""

import asyncio
import threading
from email import message_from_bytes, policy


class Postmaster:
    def __init__(self):
        self.called_for = []
        """Each address that was named, whatever came of it."""
        self.offered = []
        self.answer = "250 OK"
        self.answers_for = {}
        """To an address, before any mail is offered."""
        self.drops_the_line = False
        self.hangs_on = None
        self.hanging = threading.Event()
        self.go_on = threading.Event()

    @property
    def recipients(self):
        return [message["To"].removesuffix("@example.org") for message in self.offered]

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        self.called_for.append(address)
        if address == self.hangs_on:
            self.hanging.set()
            await asyncio.to_thread(self.go_on.wait)
        if address in self.answers_for:
            return self.answers_for[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.offered.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.answer

    async def handle_QUIT(self, server, session, envelope):  # noqa: N802
        if self.drops_the_line:
            server.transport.abort()
        return "221 Bye"
