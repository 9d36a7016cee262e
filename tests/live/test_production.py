"""One site under `serve --production`, moved there from SQLite, with `deploy/`'s nginx beside it."""

import json
import re
import shutil
import signal
import stat
from contextlib import ExitStack
from email import message_from_bytes

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from portal.hosting.production.ports import reserved_port
from tests.live.person import Person, is_owed
from tests.live.site import PASSWORD, REAL_SETTINGS, Site, eventually
from tests.live.tls_proxy import TlsProxy
from tests.programs import program
from tests.smtp import MailServer

PARTS = {
    "postgres",
    "redis",
    "nginx",
    "web-1",
    "web-2",
    "worker-bots",
    "worker-mail",
    "worker-clocks",
    "beat",
}


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append(message_from_bytes(envelope.content))
        return "250 OK"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    for name in ("initdb", "redis-server", "nginx"):
        program(name, "production")
    with ExitStack() as stack:
        tls_port, plain_port = (stack.enter_context(reserved_port()) for _ in range(2))
        mail = MailServer(inbox := Inbox())
        mail.start()
        stack.callback(mail.stop)
        addresses = {
            "TURNPOST_URL": f"https://localhost:{tls_port}",
            "EMAIL_URL": f"smtp://127.0.0.1:{mail.port}",
        }
        site = stack.enter_context(Site(tmp_path_factory.mktemp("production"), **REAL_SETTINGS, **addresses))
        site.inbox, site.ada = inbox, Person.added_to(site, "ada")
        site.refusal = site.run("serve", "--production", "--port", "0")
        assert site.run("backup", "site.backup").returncode == 0
        site.start("--production", "--restore", "site.backup", seconds=300)

        web_ports = re.findall(r"server 127\.0\.0\.1:(\d+)", (site.data / "nginx/nginx.conf").read_text())
        site.tls = stack.enter_context(
            TlsProxy(tmp_path_factory.mktemp("tls"), tls_port, plain_port, web_ports)
        )
        yield site


def part(site, name):
    return psutil.Process(int((site.data / f"run/{name}.pid").read_text()))


def browser(site, url, source="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=site.tls.trust, local_address=source)
    return httpx.Client(base_url=url, transport=transport, timeout=60, trust_env=False)


def submit(client, path, headers=None, **fields):
    """The cookie is sent by hand, since it is marked secure and one of the proxies speaks plain HTTP."""
    token = "t" * 32
    headers = {"Cookie": f"csrftoken={token}", "Origin": str(client.base_url), **(headers or {})}
    return client.post(path, data={"csrfmiddlewaretoken": token, **fields}, headers=headers)


def test_a_site_on_sqlite_is_moved_and_never_hidden(site):
    assert site.refusal.returncode == 1
    assert "serve --production --restore site.backup" in site.refusal.stderr
    assert "Restored" in site.console
    assert site.ada.api("GET", "/turns").status_code == 200


def test_a_game_against_a_bot_goes_through_both_daphnes_with_a_socket_and_mail(site):
    ada = site.ada
    table_id = ada.open_table(bots=1)

    with connect(f"ws://127.0.0.1:{site.port}/ws/tables/{table_id}/", origin=site.url, proxy=None) as socket:
        eventually(lambda: site.inbox, 90)
        table = ada.play_to_the_end(table_id)
        while json.loads(socket.recv(60)).get("version") != table["version"]:
            pass

    assert table["status"] == "finished"
    assert site.inbox[0]["To"] == ada.email
    log = site.data / "nginx/nginx.log"
    eventually(lambda: len(set(re.findall(r'/api 200 .* "([\d.:]+)"', log.read_text()))) == 2)
    assert not site.trouble, site.console


def test_a_page_a_form_and_a_socket_over_tls(site):
    with browser(site, site.tls.url) as ada:
        page = ada.get("/accounts/login/")
        login = submit(ada, "/accounts/login/", login="ada", password=PASSWORD)
    session = {"Cookie": f"sessionid={login.cookies['sessionid']}"}

    assert page.status_code == 200
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    with connect(
        f"wss://localhost:{site.tls.port}/ws/",
        ssl=site.tls.trust,
        origin=site.tls.url,
        additional_headers=session,
        proxy=None,
    ) as socket:
        site.ada.open_table()
        assert json.loads(socket.recv(60))


def test_plain_http_is_sent_to_https_once_and_the_health_check_never(site):
    told_so = {"X-Forwarded-Proto": "http"}
    with browser(site, site.tls.plain_url) as outside, browser(site, site.url) as inside:
        assert outside.get("/rules/bargello/").headers["Location"] == "https://localhost/rules/bargello/"
        assert inside.get("/accounts/login/", headers=told_so).headers["Location"].startswith(site.tls.url)
        assert inside.get("/accounts/login/").status_code == 200
        assert inside.get("/healthz", headers=told_so).status_code == 200


def test_rate_limits_see_the_real_client_through_either_proxy_whatever_it_claims(site):
    def sign_up(url, source, claim):
        with browser(site, url, source) as client:
            headers = {"X-Forwarded-For": claim, "Origin": site.tls.url}
            return submit(client, "/accounts/signup/", headers).status_code

    proxies = (site.tls.url, site.url)
    answers = [sign_up(proxies[each % 2], "127.0.0.2", f"127.0.1.{each}") for each in range(22)]

    assert answers == [200] * 20 + [429] * 2
    assert [sign_up(url, "127.0.0.3", "127.0.0.2") for url in proxies] == [200, 200]


def test_no_key_in_a_url_reaches_a_proxys_log(site):
    for url, log in (
        (site.url, site.data / "nginx/nginx.log"),
        (site.tls.url, site.tls.folder / "access.log"),
    ):
        with browser(site, url) as client:
            client.get("/nowhere/s3cret/?key=s3cret", headers={"Referer": f"{url}/s3cret/"})

        eventually(lambda log=log: "GET /nowhere 404" in log.read_text())
        assert "s3cret" not in log.read_text()


def test_the_deployment_checks_are_clean(site):
    done = site.run("check", "--deploy", "--fail-level", "WARNING")

    assert done.returncode == 0, done.stderr


def test_only_the_owner_can_reach_postgresql_and_redis(site):
    for name in ("postgres", "redis"):
        assert stat.S_IMODE((site.data / name).stat().st_mode) == 0o700
        assert not part(site, name).net_connections("inet")


def test_another_serve_says_what_to_do(site):
    assert "is running already" in site.run("serve", "--production", "--port", "0").stderr
    assert "Start it with serve --production" in site.run("serve", "--port", "0").stderr


def test_a_copy_of_the_data_directory_does_not_reach_the_site(site, tmp_path):
    copy = Site(tmp_path)
    copy.data.mkdir()
    shutil.copy(site.data / "production.env", copy.data)

    done = copy.run("restore", site.folder / "site.backup", "--replace")

    assert done.returncode == 1
    assert "has been copied or moved" in done.stderr


def test_play_goes_on_without_a_daphne_and_the_daphne_comes_back(site):
    ada, killed = site.ada, part(site, "web-1")
    table = ada.wait_for_turn(ada.open_table(bots=1))

    killed.kill()
    eventually(lambda: not killed.is_running())

    assert all(is_owed(ada.table(table["id"])) for _ in range(4))
    assert ada.send(table).status_code == 200
    # Only that daphne answers here, and it says that metrics are off.
    eventually(lambda: ada.get("/metrics/web-1").status_code == 404, 90)
    assert part(site, "web-1") != killed


def test_ctrl_c_stops_every_process(site):
    processes = psutil.Process(site.process.pid).children(recursive=True)
    assert {file.stem for file in site.data.glob("run/*.pid")} == PARTS

    assert site.stop(signal.SIGINT) == 0

    assert site.console.endswith("Turnpost has stopped.\n")
    assert not [process for process in processes if process.is_running()]
    assert not list(site.data.glob("run/*.pid"))
    assert "database system is shut down" in (site.data / "postgres/postgres.log").read_text()
