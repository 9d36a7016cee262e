"""Daphne in the main thread, and a Celery worker and beat beside it. Only bots think in another process."""

from collections.abc import Callable
from functools import partial

from portal.clocks.tasks import sweep
from portal.hosting import web
from portal.hosting.listening import Address
from portal.hosting.worker import worker_and_beat
from portal.play import thinking
from portal.replies.tasks import poll_mailbox
from portal.site.background import hand_over


def run(address: Address, when_ready: Callable[[], None]) -> None:
    """Returns after Ctrl-C or SIGTERM, once the running requests and tasks have finished."""

    def ready() -> None:
        hand_over(partial(sweep.delay, patience=0))
        hand_over(poll_mailbox.delay)
        when_ready()

    application = web.load()
    with thinking.apart(), worker_and_beat():
        web.run(application, address, ready)
