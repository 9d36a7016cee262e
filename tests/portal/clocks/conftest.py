import pytest

from portal.accounts.models import MailWhen, User
from tests.portal.clocks.waiting import take_turn


@pytest.fixture(autouse=True)
def _no_mail(ann, bob):
    """Wording it would take longer than the rest of a test. See `listen`."""
    User.objects.update(mail_when=MailWhen.NEVER)
    ann.user.mail_when = bob.user.mail_when = MailWhen.NEVER


@pytest.fixture
def banked(clock, a_table, ann, bob):
    """Like `trading`, with two days in each bank."""
    table = a_table(ann, bob, bank_seconds=2 * 86400)
    take_turn(table, bob, ann)
    return table
