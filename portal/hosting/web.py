"""Daphne in the main thread, serving pages and sockets."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from daphne.server import Server, twisted_loop
from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, close_old_connections
from django.utils import timezone

from portal.hosting import memory
from portal.hosting.connections import limit_connections
from portal.hosting.listening import Address
from portal.hosting.open_files import allow_many_sockets
from portal.hosting.server import GracefulServer
from portal.play.outages import SERVING_NOTED_EVERY, note_serving
from portal.site.handler import threads
from portal.site.transactions import writing

logger = logging.getLogger(__name__)


def load() -> object:
    from portal.asgi import application  # WhiteNoise reads the collected static files on import.

    import_module(settings.ROOT_URLCONF)
    memory.settle()
    return application


def run(application: object, address: Address, when_ready: Callable[[], None]) -> None:
    """Returns after Ctrl-C or SIGTERM, once the running requests have finished."""
    allow_many_sockets()
    limit_connections()
    pulses: list[asyncio.Task[None]] = []

    def ready() -> None:
        # Only when its loop runs has daphne taken over the signals, so only then is a Ctrl-C invited.
        pulses.append(twisted_loop.create_task(_pulse(when_ready)))

    server: Server = GracefulServer(application, address.endpoint, ready)
    server.run()
    for pulse in pulses:
        pulse.cancel()
        with suppress(asyncio.CancelledError):
            twisted_loop.run_until_complete(pulse)
    if not server.listening_addresses:
        raise CommandError(f"Cannot listen on {address.url}.")


async def _pulse(after_the_first: Callable[[], None]) -> None:
    """It takes a request's own way, so clocks stop also when the process is alive but cannot answer."""
    await twisted_loop.run_in_executor(threads, _note_serving)
    after_the_first()
    while True:
        await asyncio.sleep(SERVING_NOTED_EVERY.total_seconds())
        await twisted_loop.run_in_executor(threads, _note_serving)


def _note_serving() -> None:
    try:
        with writing():
            note_serving(timezone.now())
    except DatabaseError as error:
        logger.warning("The database cannot be written to (%s).", type(error).__name__)
    finally:
        close_old_connections()
