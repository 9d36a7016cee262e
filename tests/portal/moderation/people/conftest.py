import pytest

from tests.portal.people import Person


@pytest.fixture
def boss(db):
    boss = Person.named("boss")
    boss.prefer(is_superuser=True)
    return boss
