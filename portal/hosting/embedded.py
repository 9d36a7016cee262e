"""One process: daphne in the main thread, and a Celery worker and beat beside it."""

import gc
from collections.abc import Callable
from importlib import import_module

from daphne.server import Server, twisted_loop
from django.conf import settings
from django.core.management import CommandError

from portal.clocks.tasks import sweep
from portal.hosting.large_requests import discard_large_requests
from portal.hosting.listening import Address
from portal.hosting.server import GracefulServer
from portal.hosting.worker import worker_and_beat
from portal.replies.tasks import poll_mailbox


def run(address: Address, when_ready: Callable[[], None]) -> None:
    """Returns after Ctrl-C or SIGTERM, once the running requests and tasks have finished."""
    from portal.asgi import application  # WhiteNoise reads the collected static files on import.

    import_module(settings.ROOT_URLCONF)
    # What is loaded by now lives for good; not scanning it again halves the slowest requests.
    gc.collect()
    gc.freeze()

    def ready() -> None:
        sweep.delay(patience=0)
        poll_mailbox.delay()
        # Only when its loop runs has daphne taken over the signals, so only then is a Ctrl-C invited.
        twisted_loop.call_soon(when_ready)

    discard_large_requests()
    server: Server = GracefulServer(application, address.endpoint, ready)
    with worker_and_beat():
        server.run()
    if not server.listening_addresses:
        raise CommandError(f"Cannot listen on {address.url}.")
