"""Somebody at a browser. With TURNPOST_SCREENSHOTS set to a folder, what they see is saved there."""

import os
from functools import cached_property
from itertools import count
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.auditing import SMALL_PHONE, findings
from tests.live.person import Person as ApiPerson
from tests.live.site import PASSWORD

WIDE, PHONE = 1366, 390
_numbers = count(1)


class Person:
    def __init__(self, browser, site, name=None, width=WIDE, scripts=True, touch=False, zone="Europe/Rome"):
        self.site = site
        self.name = name or f"player{next(_numbers)}"
        self.width = width
        self.scripts = scripts
        self.errors = []
        self.loads = 0
        self.posts = 0
        context = browser.new_context(
            base_url=site.url,
            viewport={"width": width, "height": 800},
            java_script_enabled=scripts,
            has_touch=touch,
            timezone_id=zone,
        )
        self.page = self.new_tab(context)

    def new_tab(self, context=None):
        page = (context or self.page.context).new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._watch_console)
        page.on("load", self._count_load)
        page.on("request", self._count_post)
        return page

    def sign_up(self):
        if "/signup/" not in self.page.url:
            self.page.goto("/accounts/signup/")
        self.page.get_by_label("Name").fill(self.name)
        self.page.get_by_label("E-mail").fill(f"{self.name}@example.org")
        self.page.get_by_label("Password").fill(PASSWORD)
        self.page.get_by_role("button", name="Sign up").click()
        expect(self.page.get_by_label(f"Account of {self.name}")).to_be_attached()
        self.page.wait_for_load_state()
        return self

    def enrol(self):
        """Signed up and logged in without loading a page, which is most of what a short test costs."""
        self.api = ApiPerson.signed_up_at(self.site, self.name)
        self.page.context.add_cookies(
            [
                {"name": name, "value": self.api.cookies[name], "url": self.site.url}
                for name in ("sessionid", "csrftoken")
            ]
        )
        return self

    @cached_property
    def api(self):
        """The same account, for what a test needs done but is not about."""
        api = ApiPerson(self.site, self.name)
        api.cookies.update({cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()})
        api.make_token()
        return api

    def press(self, button):
        """Clicks a button of the table page and waits for the answer to be drawn."""
        if not self.scripts:
            with self.page.expect_navigation():
                button.click()
            return
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            button.click()
        expect(self.page.locator("body.busy")).to_have_count(0)

    def settle(self):
        """The prompt's buttons ignore a click straight after another, unless something else was clicked."""
        self.page.locator("#prompt").dispatch_event("click")

    def send(self):
        self.press(self.page.locator("#send"))

    @property
    def prompt(self):
        return self.page.locator("#prompt h2")

    @property
    def version(self):
        return int(self.page.locator("#prompt").get_attribute("data-version"))

    @property
    def is_to_move(self):
        return self.page.locator("#prompt.owed").count() == 1

    def sees_version(self, version):
        expect(self.page.locator("#prompt")).to_have_attribute("data-version", str(version))

    def look(self, at):
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.width, (
            f"{at} scrolls sideways"
        )
        self._photograph(f"{at}-{self.width}")

    def audit(self, at):
        """On a small phone, in the light and in the dark."""
        size, found = self.page.viewport_size, []
        self.page.set_viewport_size({**size, "width": SMALL_PHONE})
        for theme in ("dark", "light"):
            self.page.emulate_media(color_scheme=theme)
            self._photograph(f"{at}-{theme}")
            found += [f"{at}, {theme}: {finding}" for finding in findings(self.page, theme)]
        self.page.set_viewport_size(size)
        assert not found, "\n".join(found)

    def _photograph(self, name):
        if folder := os.environ.get("TURNPOST_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)

    def _count_load(self, _):
        self.loads += 1

    def _count_post(self, request):
        self.posts += request.method == "POST"

    def _watch_console(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)
