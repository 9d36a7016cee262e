from datetime import timedelta

import pytest

from portal.clocks.tasks import sweep
from portal.notices.models import Notice
from portal.notices.outbox import post_letter

SECOND = timedelta(seconds=1)


@pytest.fixture
def keep_trying(clock):
    def sweeps(times):
        for _ in range(times):
            sweep()
            clock.shift(timedelta(minutes=15))

    return sweeps


def test_the_wait_doubles_up_to_a_quarter_of_an_hour_and_the_message_id_stays(clock, server):
    server.answer = "451 Try later"
    post_letter("ann@example.org", "Hello", "A letter.")
    sweep()

    for attempts, minutes in enumerate([1, 2, 4, 8, 15, 15], 1):
        clock.shift(timedelta(minutes=minutes) - SECOND)
        sweep()
        assert len(server.offered) == attempts
        clock.shift(SECOND)
        sweep()
        assert len(server.offered) == attempts + 1
    assert len({message["Message-ID"] for message in server.offered}) == 1


def test_waiting_for_a_digest_is_no_attempt(clock, server, ann, bob, a_table):
    bob.prefer(mail_when="digest")
    ann.act(a_table(ann, players=2), "seats", guests="bob")
    sweep()
    server.answer = "451 Try later"
    bob.post("/accounts/notices/", mail_when="at_once", digest_hour=8)
    sweep()
    clock.shift(timedelta(minutes=1))
    sweep()
    assert server.recipients == ["bob", "bob"]


def test_a_refused_mail_is_given_up_after_five_attempts(server, keep_trying):
    server.answer = "554 Not wanted"
    post_letter("ann@example.org", "Reset", "A secret link.")
    keep_trying(6)
    assert len(server.offered) == 5
    assert "secret link" not in str(list(Notice.objects.values()))


@pytest.mark.parametrize(("answer", "attempts"), [("550 No such user", 5), ("452 Mailbox full", 6)])
def test_only_an_address_refused_for_good_is_given_up_so_soon(server, keep_trying, answer, attempts):
    server.answers_for["ann@example.org"] = answer
    post_letter("ann@example.org", "Hello", "A letter.")
    keep_trying(6)
    assert len(server.called_for) == attempts


def test_other_mail_is_given_up_after_two_hundred_attempts(server, keep_trying):
    server.answer = "451 Try later"
    post_letter("ann@example.org", "Hello", "A letter.")
    Notice.objects.update(attempts=197)
    keep_trying(4)
    assert len(server.offered) == 3
