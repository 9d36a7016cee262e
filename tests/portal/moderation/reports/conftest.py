import pytest

from portal.notices.delivery import deliver_due
from portal.notices.models import Channel
from tests.portal.persons import Person


@pytest.fixture
def milo(db):
    """A second moderator."""
    return Person.named("milo", moderator=True)


@pytest.fixture
def letters(mailoutbox):
    """Gives the mail about reports and appeals that was sent since the last call."""

    def collect():
        deliver_due(Channel.MAIL)
        sent = [each for each in mailoutbox if "report" in each.subject or "appeal" in each.subject]
        mailoutbox.clear()
        return sent

    return collect
