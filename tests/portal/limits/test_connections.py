"""Daphne's side of a connection, with a clock and a wire that stand in for real ones."""

import json
from types import SimpleNamespace

import pytest
from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport

from portal.hosting.connections import MOST_DISCARDED, Channel, Request

HEAD = b"POST / HTTP/1.1\r\nHost: localhost\r\n"


class Connection:
    def __init__(self):
        self.clock, self.wire, self.taken = Clock(), StringTransport(), []
        taken = self.taken

        class Taken(Request):
            def process(self):
                taken.append(self)

        server = SimpleNamespace(protocol_connected=id, protocol_disconnected=id)
        self.channel = Channel()
        self.channel.factory = SimpleNamespace(server=server, log=id)
        self.channel.requestFactory, self.channel.timeOut = Taken, 60
        self.channel.callLater = self.clock.callLater
        self.channel.makeConnection(self.wire)
        self.send = self.channel.dataReceived

    @property
    def refusal(self):
        head, _, body = self.wire.value().partition(b"\r\n\r\n")
        assert (self.wire.disconnecting, self.taken) == (True, [])
        return int(head.split()[1]), json.loads(body)["error"]


@pytest.fixture
def connection():
    return Connection()


@pytest.mark.parametrize(
    "opening",
    [b"G", HEAD + b"X-Long: ", HEAD + b"Content-Length: 500\r\n\r\n"],
    ids=["first line", "headers", "body"],
)
def test_a_request_that_trickles_is_cut_off_after_a_minute(connection, opening):
    connection.send(opening)
    for _ in range(59):
        connection.clock.advance(1)
        connection.send(b"x")
    assert not connection.wire.disconnecting

    connection.clock.advance(1)

    assert connection.refusal == (408, "too_slow")


def test_each_request_has_its_own_minute_and_an_answer_may_take_longer(connection):
    for _ in range(2):
        connection.clock.advance(59)
        connection.send(HEAD)
        connection.clock.advance(59)
        connection.send(b"\r\n")
        connection.clock.advance(100)
        connection.taken[-1].finish()
    assert (len(connection.taken), connection.wire.disconnecting) == (2, False)

    connection.clock.advance(60)

    assert connection.wire.disconnecting
    assert b"408" not in connection.wire.value()


def test_a_huge_body_is_refused_before_any_of_it_comes(connection):
    connection.send(HEAD + b"Content-Length: 99999999999\r\n\r\n")
    assert connection.refusal == (413, "too_large")


def test_an_endless_body_is_cut_off(connection):
    connection.send(HEAD + b"Transfer-Encoding: chunked\r\n\r\n")
    for _ in range(MOST_DISCARDED // 0xFFFF + 2):
        connection.send(b"ffff\r\n" + b"x" * 0xFFFF + b"\r\n")
    connection.send(b"0\r\n\r\n")
    assert connection.refusal == (413, "too_large")


@pytest.mark.parametrize(
    "header", [b"A: b\r\n", b"A: " + b"b" * 1000 + b"\r\n", b"b" * 40], ids=["many", "long", "one"]
)
def test_endless_headers_are_cut_off(connection, header):
    connection.send(HEAD + header * 502)
    assert connection.wire.value().startswith(b"HTTP/1.1 400")
    assert (connection.wire.disconnecting, connection.taken) == (True, [])


def test_a_visitor_cannot_choose_how_links_begin(connection):
    connection.send(HEAD + b"Daphne-Root-Path: /elsewhere\r\n\r\n")
    assert not connection.taken[0].requestHeaders.hasHeader("Daphne-Root-Path")
