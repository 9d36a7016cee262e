import pytest

from tests.portal.persons import Person


@pytest.fixture
def boss(db):
    boss = Person.named("boss")
    boss.prefer(is_superuser=True)
    return boss
