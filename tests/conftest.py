"""How the tests are shared out among pytest-xdist's workers, and what those are spared."""

import gc

import pytest
from xdist.scheduler import LoadFileScheduling

# Long files start early, so that no worker is left with one at the end.
SLOWEST_FIRST = ("test_whole_game.py", "tests/live/test_installing.py", "tests/browser/", "tests/live/")

# By default the collector runs after every 700 new objects, and a game makes millions.
gc.set_threshold(50_000)


class Scheduling(LoadFileScheduling):
    """A file's tests share a site, and a conformance table's tests share its recorded games."""

    def _split_scope(self, nodeid):
        file, _, test = nodeid.partition("::")
        if file.startswith("tests/games/conformance/") and "[" in test:
            return test.partition("[")[2]
        return file


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    return Scheduling(config, log) if config.getoption("dist") == "loadfile" else None


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # After pytest-django, which puts the database's tests first. The sort keeps its order among them.
    items.sort(key=lambda item: [part not in item.nodeid for part in SLOWEST_FIRST])


def pytest_collection_finish():
    # The modules and the thousands of tests last to the end, so scanning them again finds nothing.
    gc.freeze()
