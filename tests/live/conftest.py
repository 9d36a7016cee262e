import pytest

from tests.live.person import Person
from tests.live.site import Site


@pytest.fixture
def new_site(tmp_path):
    """Not started, and with no data directory yet."""
    with Site(tmp_path) as site:
        yield site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Running, and shared by a file's tests, none of which may leave trouble on its console."""
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site.start()
        assert site.stop() == 0
        assert not site.trouble, site.console


@pytest.fixture(scope="module")
def ada(site):
    return Person.signed_up_at(site, "ada")


@pytest.fixture(scope="module")
def ben(site):
    return Person.signed_up_at(site, "ben")
