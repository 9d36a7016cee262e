import pytest

from tests.browser.seating import rivals_at, seat_at


@pytest.fixture(scope="module")
def rivals(site):
    return rivals_at(site, "Ben", "Cat")


@pytest.fixture
def seated(person, rivals):
    return lambda position, **settings: seat_at(position, person(**settings).enrol(), rivals)
