"""Whole raw mails through `receive`, and on to the answer that is sent."""

import pytest

from portal.clocks.tasks import sweep
from portal.notices.models import Notice
from portal.play.models import Fault
from portal.replies.models import Outcome
from portal.replies.reading import Unclear, read_envelope
from portal.replies.receiving import receive
from tests.fuzz.fuzzing import SIZE, hang_guard, rolled_back
from tests.fuzz.games import SLUGS
from tests.fuzz.mails import spoilt_reply
from tests.letters import Letter
from tests.portal.replies.reading.mails import moves_of


def letters_in(outbox):
    sweep(patience=0)
    letters = [Letter(each.message().as_bytes()) for each in outbox]
    outbox.clear()
    return letters


@pytest.mark.parametrize("slug", SLUGS)
def test_any_mail_is_played_answered_or_ignored(
    fuzz, slug, settings, clock, a_table, ann, bob, cat, mailoutbox
):
    settings.HAS_MAIL_SERVER = True
    table = a_table(ann, bob, cat, game=slug)
    clock.shift(300)
    letter = next(each for each in letters_in(mailoutbox) if each.choices)
    for _ in range(25 * SIZE):
        raw = spoilt_reply(letter, fuzz.dice)
        with fuzz.trial(raw), rolled_back():
            outcome = receive(raw)
            fuzz.outcomes[outcome] += 1
            assert outcome is Outcome.DONE or not table.moves.exists()
            assert not Fault.objects.exists()
            if outcome is not Outcome.IGNORED:
                assert letters_in(mailoutbox), list(Notice.objects.values())
    fuzz.conclude(Outcome.REFUSED)


@pytest.mark.parametrize(
    "content_type",
    [b"=?utf-7?q?+2AA-?=", b"(" * 900, b";" * 90_000],
    ids=["half a surrogate pair", "nested comments", "endless"],
)
def test_a_damaged_content_type_does_not_hide_the_sender(content_type):
    raw = b"From: ann@example.org\r\nContent-Type: text/plain" + content_type + b"\r\n\r\n3"
    with hang_guard():
        assert read_envelope(raw).sender == "ann@example.org"
        with pytest.raises(Unclear):
            moves_of(raw)
