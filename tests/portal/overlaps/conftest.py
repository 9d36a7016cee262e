import pytest

from portal.accounts.models import MailWhen, User
from tests.portal.history.conftest import dan, short_table

__all__ = ["dan", "short_table"]


@pytest.fixture(autouse=True)
def _no_mail(commits, ann, bob, cat):
    """Its thread would be a third party to each race."""
    User.objects.update(mail_when=MailWhen.NEVER)
    ann.user.mail_when = bob.user.mail_when = cat.user.mail_when = MailWhen.NEVER
