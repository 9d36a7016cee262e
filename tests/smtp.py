"""A real SMTP server on loopback."""

import socket

from aiosmtpd.controller import Controller


class MailServer(Controller):
    """Listens on a socket that is bound already, so that nobody can take the port in between."""

    def __init__(self, inbox):
        self.listener = socket.create_server(("127.0.0.1", 0))
        # Or the answer to each EHLO, which has several lines, waits for a delayed acknowledgement.
        self.listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = self.listener.getsockname()[1]
        super().__init__(
            inbox, hostname="127.0.0.1", port=port, server_hostname="localhost", ready_timeout=60
        )

    def _create_server(self):
        return self.loop.create_server(self._factory_invoker, sock=self.listener)
