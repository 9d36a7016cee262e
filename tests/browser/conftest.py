import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.browser.person import Person
from tests.live.site import Site

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    # Playwright runs an event loop, beside which Django's ORM refuses to work: so one for each module.
    with chromium() as browser:
        yield browser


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
