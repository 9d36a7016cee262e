import logging
import socket
import ssl
import traceback

import pytest

from portal.hosting.environment import allowed_origins
from portal.site import outgoing
from portal.site.outgoing import NotDelivered, Parcel, allowed_url, post
from tests.certificates import write_certificate
from tests.web import WebServer

PARCEL = Parcel(b"hello", {"Title": "A turn"})
SECRET_PATH = "/hush?key=hush"
ORIGINS = allowed_origins("HOSTS", "Hooks.example.org, *.push.example.org,http://127.0.0.1:8080/,[::1]:8443")


@pytest.fixture
def server():
    with WebServer() as server:
        yield server


def failure(origin):
    with pytest.raises(NotDelivered) as raised:
        post(origin + SECRET_PATH, PARCEL, [origin])
    assert "hush" not in "".join(traceback.format_exception(raised.value))
    return raised.value


def test_the_operator_lists_hosts_or_origins():
    assert ORIGINS == (
        "https://hooks.example.org",
        "https://*.push.example.org",
        "http://127.0.0.1:8080",
        "https://[::1]:8443",
    )
    assert allowed_origins("HOSTS", "") == allowed_origins("HOSTS", "Off") == ()


@pytest.mark.parametrize(
    "entry",
    [
        "*",
        "a*.example.org",
        "example.org/hush",
        "ftp://example.org",
        "ann:hush@example.org",
        "example.org:web",
        "bücher.example.org",
        "http://[::1",
    ],
)
def test_a_bad_entry_stops_the_start(entry):
    with pytest.raises(SystemExit, match=r"^HOSTS must list.*Entry 2") as raised:
        allowed_origins("HOSTS", f"example.org,{entry}")
    assert "hush" not in str(raised.value)


@pytest.mark.parametrize(
    ("url", "tidied"),
    [
        (" HTTPS://Hooks.Example.org:443/Path?a=B#top\n", "https://hooks.example.org/Path?a=B"),
        ("https://hooks.example.org", "https://hooks.example.org/"),
        ("https://a.b.push.example.org/x", "https://a.b.push.example.org/x"),
        ("http://127.0.0.1:8080/x", "http://127.0.0.1:8080/x"),
        ("https://[::1]:8443/x", "https://[::1]:8443/x"),
    ],
)
def test_an_allowed_url_is_tidied(url, tidied):
    assert allowed_url(url, ORIGINS) == tidied


@pytest.mark.parametrize(
    "url",
    [
        "",
        "hooks.example.org/x",
        "http://hooks.example.org/x",
        "https://hooks.example.org:8443/x",
        "https://hooks.example.org.other.invalid/x",
        "https://sub.hooks.example.org/x",
        "https://hooks.example.org@other.invalid/x",
        "https://hooks.example.org:443@other.invalid/x",
        "https://ann:secret@hooks.example.org/x",
        "https://hooks.example.org\\@other.invalid/x",
        "https://other.invalid#.push.example.org",
        "https://other.invalid/.push.example.org",
        "https://notpush.example.org/x",
        pytest.param(f"https://{'a' * 240}.push.example.org/x", id="too long for a notice's route"),
        "https://a.push.example.org:8443/x",
        "https://hooks.example.org/x\r\nHost: other.invalid",
        "https://hoo\N{KELVIN SIGN}s.example.org/x",
    ],
)
def test_any_other_url_is_not_allowed(url):
    assert allowed_url(url, ORIGINS) is None


def test_a_post_arrives_and_its_path_is_not_logged(server, caplog):
    caplog.set_level(logging.INFO)

    post(server.origin + SECRET_PATH, PARCEL, [server.origin])

    [posted] = server.posts
    assert (posted.path, posted.headers["Title"], posted.body) == (SECRET_PATH, "A turn", b"hello")
    assert "hush" not in caplog.text


def test_an_origin_off_the_list_is_never_contacted(server):
    with pytest.raises(NotDelivered):
        post(server.origin, PARCEL, ["https://hooks.example.org"])

    assert server.connections == 0


def test_a_redirect_is_a_failure_and_is_not_followed(server):
    server.answer = b"HTTP/1.1 307 Go\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n"

    assert failure(server.origin).status == 307
    assert len(server.posts) == 1


def test_a_proxy_in_the_environment_is_ignored(server, monkeypatch):
    with WebServer() as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.origin)
        monkeypatch.setenv("no_proxy", "")

        post(server.origin, PARCEL, [server.origin])

    assert (server.connections, proxy.connections) == (1, 0)


def test_a_server_that_drips_its_headers_is_given_up(server, monkeypatch):
    monkeypatch.setattr(outgoing, "SECONDS", 0.2)
    server.answer, server.drip = b"HTTP/1.1 200 OK\r\nSlow: ", b"z"

    assert "did not answer" in str(failure(server.origin))


def test_an_endless_body_is_not_read(server):
    server.answer, server.drip = b"HTTP/1.1 200 OK\r\n\r\n", b"z"

    post(server.origin, PARCEL, [server.origin])


def test_a_garbled_answer_is_not_repeated(server):
    server.answer = b"What is /hush?\r\n\r\n"

    assert failure(server.origin).status is None


def test_a_closed_port():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))

        assert "Could not connect" in str(failure(f"http://127.0.0.1:{unheard.getsockname()[1]}"))


def test_a_certificate_must_be_trusted(tmp_path, monkeypatch):
    certificate = write_certificate(tmp_path)
    with WebServer(certificate) as server:
        assert "certificate" in str(failure(server.origin))

        monkeypatch.setattr(outgoing, "_trust", lambda: ssl.create_default_context(cafile=certificate))
        post(server.origin, PARCEL, [server.origin])

    assert len(server.posts) == 1
