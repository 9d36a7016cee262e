from contextlib import suppress

from celery import beat

from portal.celery import app
from portal.hosting.part_command import PartCommand
from portal.hosting.stopping import interrupt_on_signals


class Command(PartCommand):
    help = "Starts the sweep and the other regular tasks. A site needs one beat, and a second does no harm."

    def handle(self, **_: object) -> None:
        interrupt_on_signals()
        with suppress(KeyboardInterrupt):
            beat.Service(app, scheduler_cls=beat.Scheduler, max_interval=1).start()
