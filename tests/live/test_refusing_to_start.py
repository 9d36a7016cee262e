"""What an operator can put right is explained in one line."""

import socket

import pytest

from tests.live.site import Site


def refusal(site, *arguments):
    done = site.run("serve", "--port", "0", *arguments)
    lines = (done.stdout + done.stderr).splitlines()
    assert done.returncode != 0
    assert len(lines) == 1, lines
    return lines[0]


def test_a_busy_port(new_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        assert f"Port {port} is already in use" in refusal(new_site, "--port", str(port))


def test_a_port_that_cannot_exist(new_site):
    assert "0 to 65535" in refusal(new_site, "--port", "70000")


def test_an_unwritable_data_directory(tmp_path):
    # Permissions do not stop root, but nobody can make a directory inside a file.
    (tmp_path / "file").touch()
    data = tmp_path / "file" / "data"

    line = refusal(Site(tmp_path, TURNPOST_DATA=str(data)))

    assert str(data) in line
    assert "TURNPOST_DATA" in line


@pytest.mark.parametrize(
    ("name", "content"),
    [("turnpost.sqlite3", "not a database"), ("secret-key", ""), ("static", "not a directory")],
)
def test_a_spoilt_file_in_the_data_directory(new_site, name, content):
    new_site.data.mkdir()
    (new_site.data / name).write_text(content)

    assert str(new_site.data / name) in refusal(new_site)


@pytest.mark.parametrize(
    "url",
    ["localhost", "http://localhost", "smtp://", "smtp://[::1", "smtp://ada:hush/hush@127.0.0.1:2525"],
)
def test_a_bad_mail_server_address(tmp_path, url):
    line = refusal(Site(tmp_path, EMAIL_URL=url))

    assert line.startswith("EMAIL_URL must")
    assert "hush" not in line


@pytest.mark.parametrize(
    "url",
    ["localhost", "http://localhost/games", "http://localhost:web", "http://localhost?a", "http://[::1"],
)
def test_a_bad_site_address(tmp_path, url):
    assert refusal(Site(tmp_path, TURNPOST_URL=url)).startswith("TURNPOST_URL must")


@pytest.mark.parametrize("games", ["", " Bargello, chess"])
def test_a_bad_list_of_games(tmp_path, games):
    line = refusal(Site(tmp_path, TURNPOST_GAMES=games))

    assert line.startswith("TURNPOST_GAMES must")
    assert "florence" in line


def test_a_bad_number_of_proxies(tmp_path):
    assert refusal(Site(tmp_path, TURNPOST_PROXIES="yes")).startswith("TURNPOST_PROXIES must")
