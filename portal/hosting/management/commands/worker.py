import os
import warnings

from celery.exceptions import SecurityWarning
from django.core.management import CommandError, CommandParser

from portal.celery import app
from portal.hosting import memory
from portal.hosting.part_command import PartCommand
from portal.queues import Queue
from portal.site import background

# Bots use a core, so more of them need more processes. Other servers can hold eight of mail's threads.
_USUAL_THREADS = {Queue.BOTS: 2, Queue.MAIL: 10, Queue.CLOCKS: 4}
_MOST_THREADS = 20


class Command(PartCommand):
    help = "Runs the tasks of one queue. Each queue needs at least one worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queue", choices=[queue.value for queue in Queue])
        parser.add_argument("--threads", type=int, help="2 for bots, 10 for mail and 4 for clocks by default")

    def handle(self, *, queue: str, threads: int | None, **_: object) -> None:
        threads = _USUAL_THREADS[Queue(queue)] if threads is None else threads
        if not 1 <= threads <= _MOST_THREADS:
            raise CommandError(f"A worker has from 1 to {_MOST_THREADS} threads.")
        app.autodiscover_tasks(force=True)
        # Root is no worse for a worker than for the rest of the site, since no task is ever unpickled.
        warnings.simplefilter("ignore", SecurityWarning)
        memory.settle()
        if queue != Queue.CLOCKS:
            os.nice(10)  # Where cores are shared, pages and moves come first.
        try:
            app.worker_main(
                [
                    *("--quiet", "worker", f"--queues={queue}", f"--hostname={queue}-{os.getpid()}@%h"),
                    *("--pool=threads", f"--concurrency={threads}"),
                    *("--without-gossip", "--without-mingle", "--without-heartbeat"),
                ]
            )
        finally:
            background.wait_until_done()
