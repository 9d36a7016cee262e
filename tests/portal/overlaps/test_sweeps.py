"""A second beat, and a second worker."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from portal.accounts.models import MailWhen, User
from portal.clocks import proposals
from portal.clocks.crediting import credit_outage, put_off_expiries
from portal.clocks.models import Proposal
from portal.clocks.reminders import remind
from portal.notices import delivery, digests, mailing
from portal.notices.models import Channel, Notice
from portal.notices.senders import Senders
from portal.notices.turn_topics import reminder, started, your_turn
from portal.personal.deletion import delete_account
from portal.play.timing.calendar import Span
from portal.site import background
from portal.site.transactions import writing
from tests.portal.races import at_once, overlapping

pytestmark = pytest.mark.only_on("postgresql")
HOUR = timedelta(hours=1)


def notice_for(person, table, topic, state=Notice.State.WAITING):
    User.objects.filter(pk=person.user.pk).update(mail_when=MailWhen.AT_ONCE)
    user, now = person.user, timezone.now()
    Notice.objects.create(user=user, route=user.email, table=table, topic=topic.name, state=state, due_at=now)


@pytest.mark.parametrize("before", [None, 'UPDATE "play_seat"', 'UPDATE "play_heartbeat"'])
def test_an_outage_is_credited_once(before, clock, stocking, a_table, ann):
    waiting, deadline = a_table(ann, players=2), ann.seat(stocking).deadline
    expiry = waiting.waits_until
    clock.outage(HOUR)
    overlapping(credit_outage, credit_outage, before)
    waiting.refresh_from_db()
    assert (ann.seat(stocking).deadline, waiting.waits_until) == (deadline + HOUR, expiry + HOUR)


def test_a_vote_does_not_undo_the_crediting_of_its_proposal(clock, a_table, ann, bob, cat):
    table = a_table(ann, bob, cat)
    proposals.propose_pause(table.pk, ann.user, 2)
    proposed = Proposal.objects.get()
    clock.outage(HOUR)
    # The clocks have been credited, and the outage is about to be ended.
    overlapping(
        partial(proposals.answer, table.pk, bob.user, proposed.pk, True),
        lambda: writing()(put_off_expiries)(Span(timezone.now() - HOUR, timezone.now())),
        before='UPDATE "clocks_proposal"',
    )
    assert Proposal.objects.get().lapses_at == proposed.lapses_at + HOUR


def test_a_reminder_is_sent_once(clock, stocking, ann):
    ann.prefer(mail_when=MailWhen.AT_ONCE)
    clock.move_to(ann.seat(stocking).remind_at)
    overlapping(*[partial(remind, stocking.pk, 0)] * 2)
    assert Notice.objects.filter(topic=reminder.name).count() == 1


def test_a_digest_is_gathered_once(stocking, ann):
    notice_for(ann, stocking, your_turn, Notice.State.HELD)
    overlapping(digests.gather_due, digests.gather_due)
    assert Notice.objects.filter(topic=digests.DIGEST).count() == 1


def test_a_digest_is_gathered_while_its_reader_leaves(stocking, ann):
    notice_for(ann, stocking, your_turn, Notice.State.HELD)
    overlapping(digests.gather_due, partial(delete_account, ann.user.pk))
    assert not Notice.objects.exists()


def test_two_workers_send_one_mail_where_one_will_do(monkeypatch, mailoutbox, stocking, ann, bob):
    background.wait_until_done()
    for person, topic in ((ann, started), (ann, your_turn), (bob, your_turn)):
        notice_for(person, stocking, topic)
    hand_over = mailing.deliver_now

    def while_another_worker_looks(message):
        monkeypatch.setattr(mailing, "deliver_now", hand_over)
        anothers = delivery.WAYS[Channel.MAIL]._replace(senders=Senders(3))
        monkeypatch.setitem(delivery.WAYS, Channel.MAIL, anothers)
        at_once(partial(delivery.deliver_due, Channel.MAIL))
        hand_over(message)

    monkeypatch.setattr(mailing, "deliver_now", while_another_worker_looks)
    delivery.deliver_due(Channel.MAIL)
    assert [mail.to for mail in mailoutbox] == [[bob.user.email], [ann.user.email]]
