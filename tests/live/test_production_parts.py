"""PostgreSQL, Redis and nginx as production mode starts them, without a site."""

import os
import signal
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import psutil
import psycopg
import pytest
import redis
from django.core.management import CommandError

from portal.hosting.listening import free_address
from portal.hosting.production import programs, record
from portal.hosting.production.nginx import Nginx
from portal.hosting.production.postgres import Postgres
from portal.hosting.production.redis_server import Redis
from tests.programs import program


def test_postgresql_starts_again_after_kill_9_in_a_private_folder_with_a_long_name(tmp_path):
    program("initdb", "production")
    tmp_path.chmod(0o700)
    with Postgres(tmp_path / ("a long name " * 10), {"fsync": "off"}) as server:
        client = psycopg.connect(server.url, autocommit=True)
        client.execute("CREATE TABLE moves AS SELECT 'bid' AS text")
        survivor = psutil.Process(client.info.backend_pid)
        survivor.send_signal(signal.SIGSTOP)
        server.kill()

        server.start()

        assert not survivor.is_running() or survivor.status() == psutil.STATUS_ZOMBIE
        with psycopg.connect(server.url) as again:
            assert again.execute("SELECT text FROM moves").fetchall() == [("bid",)]
        client.close()


def test_redis_takes_options_and_says_why_it_cannot_start(tmp_path):
    program("redis-server", "production")
    with (
        Redis(tmp_path / ("long" * 30), {"maxmemory": "1000000"}) as server,
        redis.from_url(server.url) as client,
    ):
        assert client.config_get("maxmemory") == {"maxmemory": "1000000"}

    with pytest.raises(CommandError, match=r"(?s)redis did not start.*nonsense"):
        Redis(tmp_path, {"nonsense": "1"}).start()


def test_a_missing_program_is_named_with_its_package():
    with pytest.raises(CommandError, match=r"needs no-such-server.*Install the package its-package"):
        programs.find("no-such-server", "its-package")


def test_the_operators_servers_and_lines_are_kept_apart_from_our_own(tmp_path, settings, monkeypatch):
    settings.DATA_DIRECTORY = tmp_path
    monkeypatch.setattr(os, "environ", {"REDIS_URL": "redis://localhost/3"})
    record.file().write_text("TURNPOST_SIGNUP=closed\nDATABASE_URL=postgres:///old\n")

    record.write({"DATABASE_URL": "postgres:///ours", "REDIS_URL": "redis://localhost/3"})

    lines = record.file().read_text().splitlines()[1:]
    monkeypatch.setattr(os, "environ", dict(line.split("=", 1) for line in lines))
    assert (os.environ["DATABASE_URL"], os.environ["TURNPOST_SIGNUP"]) == ("postgres:///ours", "closed")
    assert [record.operators_url(name) for name in ("DATABASE_URL", "REDIS_URL")] == [
        "",
        "redis://localhost/3",
    ]


@pytest.fixture
def proxy(tmp_path):
    """Its address, and the requests heard by two servers that die on a POST before they answer it."""
    program("nginx", "production")
    heard = []

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            heard.append((self.command, self.client_address, self.headers))
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")

        def do_POST(self):
            heard.append((self.command, self.client_address, self.headers))
            self.close_connection = True

    with ExitStack() as stack:
        servers = [stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler)) for _ in range(2)]
        for server in servers:
            threading.Thread(target=server.serve_forever, args=[0.05]).start()
            stack.callback(server.shutdown)
        address = free_address("127.0.0.1", 0)
        stack.enter_context(
            Nginx(tmp_path, tmp_path / "run", address, [each.server_port for each in servers])
        )
        yield stack.enter_context(httpx.Client(base_url=address.url, trust_env=False, verify=False)), heard


def test_nginx_says_who_asked_for_what_over_connections_that_it_keeps(proxy):
    client, heard = proxy

    for _ in range(6):
        client.get("/", headers={"X-Forwarded-For": "127.0.0.9", "X-Forwarded-Proto": "https"})

    told = [heard[0][2][name] for name in ("Host", "X-Forwarded-For", "X-Forwarded-Proto")]
    assert told == [f"127.0.0.1:{client.base_url.port}", "127.0.0.1", "http"]
    assert len({connection for _, connection, _ in heard}) == 2


def test_nginx_never_repeats_a_post_that_was_sent(proxy):
    client, heard = proxy
    client.get("/")
    client.get("/")

    answer = client.post("/api/v1/tables", json={})

    assert [method for method, _, _ in heard] == ["GET", "GET", "POST"]
    assert (answer.status_code, answer.json()["error"]) == (503, "service_unavailable")
