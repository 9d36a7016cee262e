import asyncio

from portal.clocks.tasks import sweep
from portal.hosting.mail_environment import mail_settings
from portal.notices.models import Notice
from portal.notices.outbox import post_letter
from tests.letters import Mailboxes
from tests.smtp import MailServer


class Scanning(Mailboxes):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name)
        answer = await super().handle_DATA(server, session, envelope)
        await asyncio.sleep(2.5)
        return answer


def test_a_server_that_is_slow_to_confirm_a_mail_is_waited_for(db, settings):
    server = MailServer(Scanning())
    server.start()
    try:
        for name, value in mail_settings(f"smtp://127.0.0.1:{server.port}").items():
            setattr(settings, name, value)
        settings.EMAIL_TIMEOUT = 2
        post_letter("ann@example.org", "Hello", "A letter.")
        sweep()
    finally:
        server.stop()
    assert Notice.objects.get().state == "sent"
