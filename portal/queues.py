"""Celery's queues. In production mode each has workers of its own, so that none can starve another."""

from enum import StrEnum
from typing import cast

from kombu import Connection
from kombu.exceptions import ChannelError
from kombu.transport.virtual.base import Channel

from portal.celery import app


class Queue(StrEnum):
    BOTS = "bots"
    """Thinking, for a bot or as the caretaker."""
    MAIL = "mail"
    """Waiting for other servers: mail in and out, webhooks and push."""
    CLOCKS = "clocks"
    """The sweep, and all else that only reads and writes rows."""

    def waiting(self) -> int:
        """How many tasks no worker has taken yet. Raises if the broker is away."""
        with cast(Connection, app.pool.acquire(block=True)) as broker:
            channel = cast(Channel, broker.default_channel)
            try:
                return int(channel.queue_declare(self.value, passive=True).message_count)
            except ChannelError:
                return 0  # In Redis, an empty queue does not exist.
