"""One process: daphne in the main thread, and a Celery worker and beat beside it."""

import gc
import threading
from collections.abc import Callable
from importlib import import_module

from celery import beat
from celery.worker import state as worker_state
from daphne.server import Server
from django.conf import settings
from django.core.management import CommandError

from portal.celery import app
from portal.clocks.tasks import sweep
from portal.hosting.listening import Address

_WORKER_THREADS = 4
_SECONDS_FOR_TASKS_TO_FINISH = 20
_LARGEST_FRAME = 1024


def run(address: Address, when_ready: Callable[[], None]) -> None:
    """Returns after Ctrl-C or SIGTERM, once the running tasks have finished."""
    from portal.asgi import application  # WhiteNoise reads the collected static files on import.

    import_module(settings.ROOT_URLCONF)
    # What is loaded by now lives for good; not scanning it again halves the slowest requests.
    gc.collect()
    gc.freeze()

    def ready() -> None:
        if server.listening_addresses:
            sweep.delay(patience=0)
            when_ready()

    server = Server(
        application,
        endpoints=[address.endpoint],
        ready_callable=ready,
        websocket_max_message_size=_LARGEST_FRAME,
        websocket_max_frame_size=_LARGEST_FRAME,
    )
    worker = app.WorkController(pool="threads", concurrency=_WORKER_THREADS)
    working = threading.Thread(target=worker.start, name="worker", daemon=True)
    scheduler = beat.Service(app, scheduler_cls=beat.Scheduler, max_interval=1)
    working.start()
    threading.Thread(target=scheduler.start, name="beat", daemon=True).start()
    try:
        server.run()
    finally:
        vars(worker_state)["should_stop"] = 0  # An exit code; None means "keep going".
        scheduler.stop()
        working.join(_SECONDS_FOR_TASKS_TO_FINISH)
    if not server.listening_addresses:
        raise CommandError(f"Cannot listen on {address.url}.")
