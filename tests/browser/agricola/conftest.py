import pytest

from tests.browser.seating import rivals_at, seat_at


@pytest.fixture(scope="module")
def rivals(site):
    return rivals_at(site, "Ben", "Cat", "Dan", "Wilhelmina_Wintergreen")


@pytest.fixture
def seated(person, rivals):
    def seat(position, **settings):
        return seat_at(position, person(**settings).enrol(), rivals[: len(position.world.farms) - 1])

    return seat
