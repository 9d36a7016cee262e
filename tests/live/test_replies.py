"""Replies reach a running site through `receivemail`, and through a real IMAP mailbox."""

import os
import subprocess

import pytest

from tests.imap import Dovecot
from tests.letters import Letter, Mailboxes
from tests.live.person import Person
from tests.live.site import Site, eventually
from tests.smtp import MailServer


def test_by_pipe_and_by_mailbox(tmp_path):
    mailboxes = Mailboxes()
    server = MailServer(mailboxes)
    server.start()
    try:
        with Dovecot() as dovecot:
            urls = {"EMAIL_URL": f"smtp://127.0.0.1:{server.port}", "IMAP_URL": dovecot.url}
            with Site(tmp_path, TURNPOST_FROM="Club <play@example.org>", **urls).start() as site:
                play(site, mailboxes, dovecot)
    finally:
        server.stop()


def play(site, mailboxes, dovecot):
    ada = Person.added_to(site, "ada")
    unread = []

    def mail_with(words):
        def look():
            unread.extend(map(Letter, mailboxes.take(ada.email)))
            return next((letter for letter in unread if words in letter.text), None)

        return eventually(look, 60)

    family = {"game": "agricola", "players": 1, "options": {"variant": "family"}}
    ada.open_table(**family)
    first = mail_with("place plow")
    assert first.headers["Reply-To"].startswith("play+")

    dovecot.deliver(b"From: friend@example.org\r\nTo: play@example.org\r\nSubject: Lunch\r\n\r\n1\r\n")
    piped = subprocess.run(
        [*site.command, "receivemail"],
        input=first.reply(first.choices["place plow"]),
        env=site.environment,
        capture_output=True,
        timeout=120,
    )
    assert (piped.returncode, piped.stderr) == (0, b"")
    dovecot.deliver(mail_with("You played “place plow”").reply("Plow C1."))

    mail_with("You played “plow c1”")
    assert site.rows("SELECT text, source FROM play_move") == [("place plow", "mail"), ("plow c1", "mail")]
    assert dovecot.flags()[0] == set()
    assert not site.trouble, site.console


@pytest.mark.parametrize(
    ("environment", "reason"),
    [({}, "There is no site in"), ({"TURNPOST_FROM": "club"}, "TURNPOST_FROM must")],
)
def test_a_pipe_that_is_set_up_wrongly_has_the_mail_server_keep_the_mail(tmp_path, environment, reason):
    done = Site(tmp_path, **environment).run("receivemail")
    assert done.returncode == os.EX_TEMPFAIL
    assert reason in done.stderr
