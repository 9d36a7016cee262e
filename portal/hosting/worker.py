"""A Celery worker and beat, as threads of the server's process."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from celery import beat, shared_task
from celery.worker import state as worker_state

from portal.celery import app
from portal.queues import Queue

# Other servers can hold eight at most: three for mail, two each for webhooks and browsers, and the mailbox.
_THREADS = 11
_SECONDS_FOR_TASKS_TO_FINISH = 20


@contextmanager
def worker_and_beat() -> Iterator[None]:
    """At the end, running tasks finish. Waiting ones are dropped: the next start's sweep finds their rows."""
    # Celery's own command would do this. The worker knows only the tasks that are imported by now.
    app.autodiscover_tasks(force=True)
    queues = [queue.value for queue in Queue]
    worker = app.WorkController(pool="threads", concurrency=_THREADS, timer_precision=0.25, queues=queues)
    working = threading.Thread(target=worker.start, name="worker", daemon=True)
    scheduler = beat.Service(app, scheduler_cls=beat.Scheduler, max_interval=1)
    working.start()
    threading.Thread(target=scheduler.start, name="beat", daemon=True).start()
    try:
        yield
    finally:
        vars(worker_state)["should_stop"] = 0  # An exit code; None means "keep going".
        scheduler.stop()
        give_up = time.monotonic() + _SECONDS_FOR_TASKS_TO_FINISH
        while working.is_alive() and time.monotonic() < give_up:
            wake.delay()
            working.join(0.1)


@shared_task
def wake() -> None:
    """An idle worker would take up to four seconds to notice that it should stop."""
