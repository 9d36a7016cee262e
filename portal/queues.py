"""Celery's queues. In production mode each has workers of its own, so that none can starve another."""

from enum import StrEnum

from kombu.exceptions import ChannelError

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
        with app.pool.acquire(block=True) as broker:
            try:
                return int(broker.default_channel.queue_declare(self.value, passive=True).message_count)
            except ChannelError:
                return 0  # In Redis, an empty queue does not exist.
