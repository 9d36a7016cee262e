"""The variables that the manual gives are those that the settings read."""

import re
import runpy
import subprocess

import pytest

from tests.docs.manual import ROOT, claim, code_in, pages

MAIL = claim("docs/hosting/mail.md", "export EMAIL_URL")
BEHIND_A_PROXY = claim("docs/hosting.md", "TURNPOST_PROXIES")
ROWS = {code_in(row[0])[0]: row[1] for each in pages() for row in each.rows("Variable")}


def variables_set_by(block):
    """Such a block names hosts elsewhere, so the shell prints its variables instead of starting the site."""
    assert block.text.endswith("turnpost serve\n")
    printed = subprocess.check_output(["/bin/sh", "-ec", block.text.replace("turnpost serve", "env")], env={})
    return dict(line.split("=", 1) for line in printed.decode().splitlines())


@pytest.fixture
def settings_with(monkeypatch):
    """Reading the settings connects to nothing."""

    def read(**variables):
        with monkeypatch.context() as patch:
            for name in ROWS.keys() - {"TURNPOST_DATA"}:
                patch.delenv(name, raising=False)
            for name, value in variables.items():
                patch.setenv(name, value)
            found = runpy.run_path(str(ROOT / "portal/settings.py"))
        return {name: value for name, value in found.items() if name.isupper() and name[0] != "_"}

    return read


def test_the_tables_list_every_variable_and_no_other():
    source = "".join((ROOT / "portal" / name).read_text() for name in ("settings.py", "data_directory.py"))

    assert set(ROWS) == set(re.findall(r'(?:environ\.get|env\.\w+)\("([A-Z_]+)"', source))


def test_setting_the_stated_defaults_changes_nothing(settings_with):
    defaults = {name: cell.strip("`") for name, cell in ROWS.items() if re.fullmatch(r"`\w+`", cell)}

    assert defaults
    assert settings_with(**defaults) == settings_with()


def test_the_addresses_for_production_mode_are_understood(settings_with):
    found = settings_with(**{name: code_in(ROWS[name])[0] for name in ("DATABASE_URL", "REDIS_URL")})

    assert found["DATABASES"]["default"]["NAME"] == "turnpost"
    assert found["CELERY_BROKER_URL"].startswith("redis://")


def test_the_example_for_a_proxy_gives_secure_cookies_and_the_clients_address(settings_with):
    found = settings_with(**variables_set_by(BEHIND_A_PROXY))

    assert "games.example.org" in found["ALLOWED_HOSTS"]
    assert (found["SESSION_COOKIE_SECURE"], found["ALLAUTH_TRUSTED_PROXY_COUNT"]) == (True, 1)
    assert found["SIGNUP"] == "invitation"


def test_the_example_for_mail_gives_a_sender_a_mailbox_and_a_reply_address(settings_with):
    found = settings_with(**variables_set_by(MAIL))

    assert (found["EMAIL_HOST_USER"], found["EMAIL_PORT"], found["EMAIL_USE_TLS"]) == (
        "play@example.org",
        587,
        True,
    )
    assert (found["IMAP"].port, found["IMAP"].folder) == (993, "INBOX")
    assert found["REPLY_ADDRESS"] == "play+{key}@example.org"
