"""A site with EMAIL_URL, and a real mail server."""

import re
import socket
from email import message_from_bytes, policy

import pytest

from tests.letters import Mailboxes
from tests.live.person import Person
from tests.live.site import Site, eventually
from tests.smtp import MailServer


class Inbox(Mailboxes):
    def wait_for(self, person):
        (raw,) = eventually(lambda: self.take(person.email))
        return message_from_bytes(raw, policy=policy.default)


@pytest.fixture(scope="module")
def inbox():
    return Inbox()


@pytest.fixture(scope="module")
def site(tmp_path_factory, inbox):
    server = MailServer(inbox)
    server.start()
    try:
        with Site(tmp_path_factory.mktemp("smtp"), EMAIL_URL=f"smtp://127.0.0.1:{server.port}") as site:
            yield site.start()
            assert not site.trouble, site.console
    finally:
        server.stop()


def test_sign_up_must_be_verified_by_the_mailed_link(site, inbox):
    cleo = Person(site, "cleo")

    cleo.sign_up()
    link = re.search(r"http://\S+", inbox.wait_for(cleo).get_content())[0]

    assert link.startswith(f"{site.url}/accounts/")
    assert not cleo.is_logged_in
    assert not Person(site, "cleo").log_in().is_logged_in

    cleo.post(link)

    assert cleo.is_logged_in
    assert Person(site, "cleo").log_in().is_logged_in


def test_the_turn_mail_arrives_by_smtp(site, inbox):
    ada = Person.added_to(site, "ada")
    table_id = ada.open_table(bots=1)

    mail = inbox.wait_for(ada)

    assert f"Bargello, table {table_id}" in mail["Subject"]
    assert f"{site.url}/tables/{table_id}/" in mail.get_body(("plain",)).get_content()
    assert not (site.data / "mail").exists()


def test_a_mail_server_that_never_answers_holds_up_no_bot(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        with Site(tmp_path, EMAIL_URL=url).start() as site:
            ada = Person.added_to(site, "ada")
            tables = [ada.open_table(players=6, bots=5) for _ in range(10)]

            eventually(lambda: site.rows(f"SELECT id FROM play_move WHERE table_id = {tables[-1]}"))

            # Had the bot queued behind the mail, every mail would have been tried by now.
            assert len(site.rows("SELECT id FROM notices_notice WHERE attempts = 0")) > 0
