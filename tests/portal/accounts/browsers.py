"""Signing up and logging in by the site's own forms."""

import re
import time
from base64 import b32decode
from dataclasses import dataclass

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP

from tests.portal.persons import PASSWORD, Visitor

SET_UP = "/accounts/2fa/totp/activate/"


@dataclass
class Phone:
    secret: str

    def code(self, seconds_slow=0):
        return TOTP(b32decode(self.secret), 6, SHA1(), 30).generate(time.time() - seconds_slow).decode()


def set_up(person):
    phone = Phone(re.search(r'id="secret">(\w+)', person.get(SET_UP).text)[1])
    assert person.post(SET_UP, code=phone.code()).url == "/accounts/2fa/recovery-codes/"
    return phone


def logging_in(login, password=PASSWORD, **headers):
    """A new browser that has sent the form."""
    visitor = Visitor()
    visitor.browser.defaults.update(headers)
    visitor.post("/accounts/login/", login=login, password=password)
    return visitor


def signing_up(name, visitor=None, email=None):
    email = email or f"{name}@example.org"
    return (visitor or Visitor()).post("/accounts/signup/", username=name, email=email, password1=PASSWORD)


def is_logged_in(visitor):
    return visitor.get("/accounts/").status_code == 200


def is_in_the_sites_look(page):
    """With nothing that the content security policy would block."""
    blocked = re.search(r' style=|<style|<script(?![^>]* src=)|src="data:', page.text)
    return page.status_code == 200 and "css/site.css" in page.text and not blocked
