"""What a newly started site offers."""

import re
import stat

import pytest

from tests.live.person import Person
from tests.live.site import REAL_SETTINGS, Site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), **REAL_SETTINGS) as site:
        yield site.start(from_nothing=True)
        assert site.stop() == 0
        assert not site.trouble, site.console


def test_the_console_gives_an_address_that_answers(site):
    assert f"Turnpost is running at {site.url}/\n" in site.console
    assert str(site.data) in site.console
    assert Person(site).get("/").status_code == 200
    assert Person(site).get("/healthz").status_code == 200


def test_static_files_are_hashed_compressed_and_cached_for_good(site):
    visitor = Person(site)
    path = re.search(r"/static/css/site\.[0-9a-f]{12}\.css", visitor.get("/").text)[0]

    answer = visitor.get(path)

    assert answer.headers["Content-Type"].startswith("text/css")
    assert answer.headers["Content-Encoding"] == "gzip"
    assert "immutable" in answer.headers["Cache-Control"]


def test_debug_is_off(site):
    answer = Person(site).get("/no-such-page/")

    assert answer.status_code == 404
    assert "URLconf" not in answer.text


def test_only_the_owner_can_read_the_data_directory_and_its_files(site):
    paths = [site.data, *site.data.iterdir()]

    assert {"secret-key", "first-admin-key", "turnpost.sqlite3"} <= {path.name for path in paths}
    assert [path.name for path in paths if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)] == []


@pytest.mark.parametrize("path", ["/accounts/login/", "/api/v1/tables"])
@pytest.mark.parametrize("in_chunks", [False, True], ids=["with a length", "in chunks"])
def test_an_oversized_request_is_refused(site, path, in_chunks):
    body = b"x" * 2_000_000

    answer = Person(site).request("POST", path, content=iter([body]) if in_chunks else body)

    assert (answer.status_code, answer.json()["error"]) == (413, "too_large")


def test_a_request_just_under_the_limit_arrives_whole(site):
    visitor = Person(site)

    answer = visitor.post("/accounts/login/", padding="x" * 99_000, login="the-last-field", password="wrong")

    assert answer.status_code == 200
    assert "the-last-field" in answer.text


def test_a_second_server_on_the_same_port_says_so_and_disturbs_nothing(site):
    second = site.run("serve", "--port", str(site.port))

    assert second.returncode != 0
    assert (second.stdout + second.stderr).splitlines() == [
        f"CommandError: Port {site.port} is already in use. Choose another with --port."
    ]
    assert Person(site).get("/healthz").status_code == 200


def test_a_form_in_another_character_set_is_refused(site):
    visitor = Person(site)
    visitor.get("/accounts/login/")
    headers = {"Content-Type": "application/x-www-form-urlencoded; charset=latin-1"}

    assert visitor.request("POST", "/accounts/login/", content="a=b", headers=headers).status_code == 400


def test_what_a_script_imports_is_hashed_too(site):
    script = next(site.data.glob("static/js/news.*.js")).read_text()
    assert re.search(r'from "\./seat\.[0-9a-f]{12}\.js"', script)
