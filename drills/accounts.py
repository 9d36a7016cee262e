"""Run beside the site, this makes as many accounts as it is told to, and prints how to act as each."""

import os
import sys

import django
import msgspec


class Account(msgspec.Struct, frozen=True):
    token: str
    session: str


def enrol(name: str) -> Account:
    from django.test import Client

    from portal.accounts.creation import create_verified_user
    from portal.accounts.tokens import issue_token

    user = create_verified_user(name, f"{name}@example.org", password=None)
    browser = Client()
    browser.force_login(user)
    return Account(issue_token(user), browser.cookies["sessionid"].value)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "portal.settings"
    django.setup()
    sys.stdout.buffer.write(msgspec.json.encode([enrol(f"player{each}") for each in range(int(sys.argv[1]))]))
