import io
import smtplib
from email import message_from_bytes, policy
from types import SimpleNamespace

import pytest

from portal.clocks.tasks import sweep
from portal.site import background
from tests.letters import Letter, Mailboxes
from tests.portal.commands import manage
from tests.smtp import MailServer


class Post:
    """Mail goes both ways through the SMTP server, which pipes the site's to `receivemail`."""

    def __init__(self, server, monkeypatch):
        self.server = server
        self._monkeypatch = monkeypatch

    def to(self, person):
        background.wait_until_done()
        sweep(patience=0)
        return [Letter(raw) for raw in self.server.handler.take(person.user.email)]

    def only(self, person):
        (letter,) = self.to(person)
        return letter

    def send(self, raw):
        with smtplib.SMTP("127.0.0.1", self.server.port, "localhost") as connection:
            connection.send_message(message_from_bytes(raw, policy=policy.default))
        (delivered,) = self.server.handler.take("turnpost+")
        return self.pipe(delivered)

    def pipe(self, raw):
        """What the command prints."""
        self.stdin = io.BytesIO(raw)
        self._monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=self.stdin))
        return manage("receivemail")[0]

    def answer(self, person, letter, words, **options):
        self.send(letter.reply(words, **options))
        return self.only(person)


@pytest.fixture
def post(db, settings, monkeypatch):
    server = MailServer(Mailboxes())
    server.start()
    settings.HAS_MAIL_SERVER = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    # Looking for new migrations takes longer than a move, and the tests' database has them all.
    monkeypatch.setattr("portal.site.commands.migrate", lambda: None)
    yield Post(server, monkeypatch)
    server.stop()


@pytest.fixture
def opening(post, stocking, ann):
    """Ann's first mail: she is to choose two wares, and then to stack them."""
    return post.only(ann)


@pytest.fixture
def turn(post, clock, trading, ann):
    """Ann's mail: she has 2 coins, and is to bid, plant or draw."""
    clock.shift(300)
    return post.only(ann)


@pytest.fixture
def mailed_moves():
    return lambda table: list(table.moves.filter(source="mail", undone=False).values_list("text", flat=True))
