"""Stopping cleanly, and what a restart keeps."""

import re
import signal
import sqlite3
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.live.person import Person
from tests.live.site import eventually
from tests.live.sockets import frames_until_closed, open_socket


def stops_cleanly(site, how):
    assert site.stop(how) == 0, site.console
    assert site.console.endswith("Turnpost has stopped.\n")
    assert not site.trouble, site.console


def test_the_first_administrator_and_the_secret_key_outlast_a_restart(new_site):
    site = new_site.start()
    key = (site.data / "secret-key").read_text()
    link = re.search(r"works once: (\S+)", site.console)[1]
    ada, ben = Person(site, "ada"), Person(site, "ben")
    assert len(key) >= 50
    assert ada.get(link[:-2] + "-wrong/").status_code == 404

    ada.sign_up(link)

    assert ada.get("/admin/").url.path == "/admin/"
    assert ben.get(link).status_code == 404
    assert ben.sign_up(link).status_code == 404
    stops_cleanly(site, signal.SIGINT)

    site.start()

    assert "first-admin" not in site.console
    assert ben.get(link).status_code == 404
    assert (site.data / "secret-key").read_text() == key
    assert ada.is_logged_in


def test_a_request_under_way_is_answered_before_it_stops(new_site):
    site = new_site.start()
    visitor = Person(site)

    with closing(HTTPConnection("127.0.0.1", site.port, timeout=60)) as slow:
        with closing(sqlite3.connect(site.data / "turnpost.sqlite3", timeout=20)) as database:
            database.execute("BEGIN IMMEDIATE")
            slow.request("GET", "/healthz")  # It waits for the lock that we hold.
            assert visitor.get("/static/favicon.svg").status_code == 200

            site.process.send_signal(signal.SIGTERM)
            eventually(lambda: visitor.get("/static/favicon.svg").status_code == 503)

        assert slow.getresponse().status == 200
    assert site.process.wait(40) == 0
    assert not site.trouble, site.console


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_it_stops_cleanly_with_an_open_socket_and_bots_at_work(new_site, how):
    site = new_site.start()
    ada = Person.signed_up_at(site, "ada")
    table_id = ada.open_table()

    with open_socket(Person(site), f"/ws/tables/{table_id}/") as socket:
        for _ in range(4):
            ada.open_table(players=6, bots=5)
        stops_cleanly(site, how)

        frames_until_closed(socket)


def test_it_stops_cleanly_during_its_first_migration_and_the_moment_it_is_up(new_site):
    new_site.launch()
    eventually((new_site.data / "address").exists, 90)
    stops_cleanly(new_site, signal.SIGTERM)

    new_site.start()
    stops_cleanly(new_site, signal.SIGTERM)
