import socket
from contextlib import contextmanager

import pytest

from portal.clocks.tasks import sweep
from tests.portal.notices.postmaster import Postmaster
from tests.smtp import MailServer
from tests.web import WebServer


@pytest.fixture(autouse=True)
def _replies_are_taken(settings):
    settings.REPLY_ADDRESS = "turn+{key}@example.org"


@pytest.fixture
def new_mail(mailoutbox):
    """Sweeps, and gives what was sent since the last call."""

    def collect():
        sweep()
        sent = mailoutbox[:]
        mailoutbox.clear()
        return sent

    return collect


@pytest.fixture
def three(clock, a_table, ann, bob, cat):
    """Bazaar for three, with nothing in the outbox."""
    table = a_table(ann, bob, cat)
    table.notices.all().delete()
    return table


@pytest.fixture
def server(settings, db):
    controller = MailServer(Postmaster())
    controller.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", controller.port
    yield controller.handler
    controller.handler.go_on.set()
    controller.stop()


@pytest.fixture
def server_down(settings, server):
    """Inside it, the mail server's port is one that is held and never listened on."""

    @contextmanager
    def closed():
        open_port = settings.EMAIL_PORT
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            settings.EMAIL_PORT = deaf.getsockname()[1]
            yield
        settings.EMAIL_PORT = open_port

    return closed


@pytest.fixture
def hook(settings, bob):
    """The host of bob's webhook."""
    with WebServer() as host:
        settings.WEBHOOK_HOSTS = (host.origin,)
        bob.prefer(webhook=f"{host.origin}/bob")
        yield host
