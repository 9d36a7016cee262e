from types import SimpleNamespace

import pytest

from portal.site import paces


@pytest.fixture
def stopwatch(monkeypatch):
    """The paces' own clock. It stands still unless `now` is changed."""
    watch = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(paces, "monotonic", lambda: watch.now)
    return watch


@pytest.fixture
def use_up(stopwatch):
    def spend(pace, who, but=0):
        for _ in range(pace.a_minute - but):
            pace.spend(who)

    return spend
