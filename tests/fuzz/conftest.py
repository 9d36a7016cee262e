import pytest

from tests.fuzz.fuzzing import Fuzzing
from tests.portal.conftest import _repeatable_chance, a_table, ann, bob, cat, clock, visitor  # noqa: F401


@pytest.fixture
def fuzz(request, settings, tmp_path):
    settings.RATE_LIMITS = False
    return Fuzzing(request.node.name, tmp_path)
