"""How TURNPOST_URL and EMAIL_URL are understood."""

import pytest

from portal.hosting.environment import site_origin
from portal.hosting.mail_environment import mail_settings
from tests.live.person import Person
from tests.live.site import Site
from tests.live.sockets import open_socket


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Games.Example.org/", "https://games.example.org"),
        ("https://games.example.org:443", "https://games.example.org"),
        ("http://games.example.org:8080", "http://games.example.org:8080"),
        ("http://[::1]:80", "http://[::1]"),
    ],
)
def test_the_site_address_is_spelled_as_a_browser_spells_it(url, origin):
    assert site_origin(url) == origin


@pytest.mark.parametrize(("scheme", "port"), [("smtp", 25), ("smtp+tls", 587), ("smtp+ssl", 465)])
def test_each_kind_of_mail_server_has_its_usual_port(scheme, port):
    found = mail_settings(f"{scheme}://ada:a%2Fb@mail.example.org")

    assert (found["EMAIL_PORT"], found["EMAIL_HOST_PASSWORD"]) == (port, "a/b")


def test_a_site_behind_a_proxy_goes_by_its_public_address(tmp_path):
    public = "https://games.example.org"
    with Site(tmp_path, TURNPOST_URL=public).start() as site:
        ada = Person.added_to(site, "ada")
        table = ada.table(ada.open_table())
        login_form = ada.request("GET", "/accounts/login/", headers={"Host": "games.example.org"})

        assert f"running at {public}/" in site.console
        assert table["url"] == f"{public}/tables/{table['id']}/"
        assert "Secure" in login_form.headers["Set-Cookie"]
        assert ada.request("GET", "/", headers={"Host": "other.example.org"}).status_code == 400
        with open_socket(Person(site), f"/ws/tables/{table['id']}/", origin=public):
            pass
        assert not site.trouble, site.console


def test_people_behind_one_proxy_have_rate_limits_of_their_own(tmp_path):
    with Site(tmp_path, TURNPOST_PROXIES="1").start() as site:
        visitor = Person(site)
        visitor.get("/accounts/signup/")

        def sign_up_from(address):
            form = {"csrfmiddlewaretoken": visitor.cookies["csrftoken"]}
            answer = visitor.request(
                "POST", "/accounts/signup/", data=form, headers={"X-Forwarded-For": address}
            )
            return answer.status_code

        assert [sign_up_from("127.0.0.2") for _ in range(21)][-2:] == [200, 429]
        assert sign_up_from("127.0.0.3") == 200
