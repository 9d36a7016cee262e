import pytest

from tests.portal.persons import Person


@pytest.fixture
def admin(db):
    person = Person.named("root")
    person.prefer(is_superuser=True, is_staff=True)
    return person
