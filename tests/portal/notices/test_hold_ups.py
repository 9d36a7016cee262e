"""One bad address or host holds up nobody else. What hangs here is the thread that follows a commit."""

import threading
from contextlib import contextmanager
from datetime import timedelta

from portal.clocks.tasks import sweep
from portal.notices.outbox import post_letter
from portal.site import background
from tests.web import WebServer

PATIENCE = 30


class StuckPosts(list):
    """A web server that keeps its posts in this does not answer until it may go on."""

    def __init__(self):
        self.hanging = threading.Event()
        self.go_on = threading.Event()

    def append(self, posted):
        super().append(posted)
        self.hanging.set()
        self.go_on.wait()


@contextmanager
def while_hanging(host):
    try:
        assert host.hanging.wait(PATIENCE)
        yield
    finally:
        host.go_on.set()
        background.wait_until_done()


def write_to(*names):
    for name in names:
        post_letter(f"{name}@example.org", "Hello", "A letter.")


def test_a_refused_or_malformed_address(server):
    server.answers_for["ann@example.org"] = "550 No such user"
    write_to("ann", "two\nlines", "bob")
    sweep()
    assert server.recipients == ["bob"]


def test_an_address_that_hangs(commits, server):
    server.hangs_on = "ann@example.org"
    write_to("ann")
    with while_hanging(server):
        write_to("ann", "ann", "ann", "bob")
        sweep()
        assert server.recipients == ["bob"]
    assert server.recipients.count("ann") == 4


def test_an_address_that_hangs_again_does_not_delay_anothers_second_attempt(
    commits, clock, server, server_down
):
    with server_down():
        write_to("ann", "bob")
        background.wait_until_done()
    clock.shift(timedelta(minutes=1))
    server.hangs_on = "ann@example.org"
    background.after_commit(sweep)
    with while_hanging(server):
        sweep()
        assert server.recipients == ["bob"]


def test_a_webhook_host_that_hangs(commits, settings, hook, ann, bob, mailoutbox):
    hook.posts = StuckPosts()
    with WebServer() as other:
        settings.WEBHOOK_HOSTS += (other.origin,)
        ann.prefer(webhook=f"{other.origin}/ann")
        bob.post("/accounts/notices/test/")
        with while_hanging(hook.posts):
            for person in (bob, bob, ann):
                person.post("/accounts/notices/test/")
            sweep()
            assert (len(hook.posts), len(other.posts), len(mailoutbox)) == (1, 1, 4)
