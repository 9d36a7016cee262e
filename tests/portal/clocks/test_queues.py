import pytest

from portal.celery import app
from portal.clocks.tasks import sweep
from portal.notices.outbox import post_letter
from portal.queues import Queue
from tests.portal.clocks.waiting import DAY


@pytest.fixture
def broker(db, monkeypatch):
    """Tasks are really queued, and no worker takes them."""
    # Not through Django's settings, which the command `sweep` has overruled if it ran in this process.
    monkeypatch.setitem(app.conf.changes, "CELERY_TASK_ALWAYS_EAGER", False)
    post_letter("dee@example.org", "Hello", "A letter that is due.")
    yield
    with app.pool.acquire(block=True) as connection:
        for queue in Queue:
            connection.default_channel.queue_purge(queue.value)


def lengths():
    return {queue.value: queue.waiting() for queue in Queue}


def test_the_caretaker_reminders_and_mail_each_have_their_queue(clock, trading, broker):
    assert lengths() == {"bots": 0, "mail": 0, "clocks": 0}
    clock.shift(DAY)

    sweep()

    assert lengths() == {"bots": 1, "mail": 1, "clocks": 1}


def test_the_sweep_adds_nothing_to_a_full_queue_and_goes_on_with_the_others(
    clock, trading, broker, monkeypatch
):
    monkeypatch.setattr("portal.clocks.tasks._MOST_OF_A_KIND", 2)
    clock.shift(DAY)
    for _ in range(2):
        app.tasks["portal.play.tasks.play_bot"].delay(trading.pk, 0, "")

    sweep()

    assert lengths() == {"bots": 2, "mail": 1, "clocks": 1}
