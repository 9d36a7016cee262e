import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.person import Person
from tests.live.site import Site
from tests.programs import program

NO_OUTSIDE_TRAFFIC = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# With no memory for tiles, Chromium lays pages out and takes clicks as ever, but colours in no pixels.
NO_PIXELS = [] if os.environ.get("TURNPOST_SCREENSHOTS") else ["--force-gpu-mem-available-mb=0"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    # Playwright runs an event loop, beside which Django's ORM refuses to work: so one for each module.
    path = shutil.which("chromium-headless-shell") or program("chromium", "browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*NO_OUTSIDE_TRAFFIC, *NO_PIXELS])


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), TURNPOST_RATE_LIMITS="off") as site:
        yield site.start()
        assert "Traceback" not in site.console, site.console


@pytest.fixture
def person(browser, site):
    """Makes people, each with a browser of their own. None of them may meet a script or policy error."""
    people = []

    def make(**settings):
        people.append(Person(browser, site, **settings))
        return people[-1]

    yield make
    for each in people:
        each.page.context.close()
    assert [error for each in people for error in each.errors] == []
