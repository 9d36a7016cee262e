import pytest

from portal.clubs.events import create_event
from tests.portal.persons import Person


@pytest.fixture
def olga(db):
    return Person.named("olga")


@pytest.fixture
def league(olga):
    return create_event(olga.user, "Winter league")


@pytest.fixture
def secret(olga):
    return create_event(olga.user, "Family cup", private=True)


@pytest.fixture
def send_round(olga):
    def send(lines, event=None, sender=olga, **changes):
        address = f"/events/{event.pk}/organise/" if event else "/tables/organise/"
        fields = {"key": "once", "option_rounds": "1", "move_seconds": 86400, **changes}
        return sender.post(f"{address}?game=bazaar", follow=True, lines=lines, **fields)

    return send
