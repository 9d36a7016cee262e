from portal.celery import app
from portal.clocks.tasks import sweep
from portal.site import background
from portal.site.commands import DatabaseCommand


class Command(DatabaseCommand):
    help = "Runs the sweep and its tasks once, in the foreground: clocks, waiting bots, unsent notices."

    def handle(self, **_: object) -> None:
        app.conf.update(CELERY_TASK_ALWAYS_EAGER=True)
        sweep(patience=0)
        background.wait_until_done()
