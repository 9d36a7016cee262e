"""How the tests are shared out among pytest-xdist's workers, and which of them run on each database."""

import gc
from contextlib import ExitStack

import pytest
from django.conf import settings
from django.db import connection
from xdist.scheduler import LoadFileScheduling

# Long files start early, so that no worker is left with one at the end.
SLOWEST_FIRST = (
    "test_whole_game.py",
    "tests/live/test_installing.py",
    "tests/browser/",
    "tests/live/",
    "tests/docs/",
)

# PostgreSQL is the stricter database, and the browser and live tests go these ways on SQLite.
ENOUGH_ON_POSTGRESQL = (
    "tests/portal/access/",
    "tests/portal/moderation/people/",
    "tests/portal/moderation/reports/",
    "tests/portal/moderation/tables/",
    "tests/portal/replies/",
)

# By default the collector runs after every 700 new objects, and a game makes millions.
gc.set_threshold(50_000)


class Scheduling(LoadFileScheduling):
    """A file's tests share a site, and a conformance table's tests share its recorded games."""

    def _split_scope(self, nodeid):
        file, _, test = nodeid.partition("::")
        if file.startswith("tests/games/conformance/") and "[" in test:
            return test.partition("[")[2]
        return file


def pytest_addoption(parser):
    parser.addoption("--after-postgresql", action="store_true", help="leave out the longest that ran there")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    return Scheduling(config, log) if config.getoption("dist") == "loadfile" else None


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not _suits_the_database(item)])
    items[:] = filter(_suits_the_database, items)
    # After pytest-django, which puts the database's tests first. The sort keeps its order among them.
    items.sort(key=lambda item: [part not in item.nodeid for part in SLOWEST_FIRST])


def pytest_collection_finish():
    # The modules and the thousands of tests last to the end, so scanning them again finds nothing.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _scratch_servers():
    with ExitStack() as running:
        for server in getattr(settings, "SCRATCH_SERVERS", ()):
            running.enter_context(server)
        yield


def _suits_the_database(item):
    """A test that uses no database and names none runs only once, with those on SQLite."""
    if marker := item.get_closest_marker("only_on"):
        return connection.vendor in marker.args
    uses_one = "django_db_setup" in item.fixturenames or item.get_closest_marker("django_db")
    if uses_one and item.config.getoption("after_postgresql"):
        return not item.nodeid.startswith(ENOUGH_ON_POSTGRESQL)
    return connection.vendor == "sqlite" or bool(uses_one)
