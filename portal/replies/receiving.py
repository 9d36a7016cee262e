"""One incoming mail: who sent it, for which seat, and whether it gets an answer.

An answer goes only to a player's confirmed address, never to wherever a mail claims to come from.
"""

import re
from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from hashlib import sha256

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from portal.accounts.models import User
from portal.accounts.restraints import why_barred
from portal.notices import outbox
from portal.notices.addresses import is_confirmed
from portal.notices.models import Slip
from portal.notices.slips import key_for, keys_in
from portal.play.changes import changing, writing
from portal.replies.answers import post_answer, refusal
from portal.replies.models import Outcome, Receipt
from portal.replies.playing import carry_out, is_instruction
from portal.replies.reading import LARGEST_MAIL, Envelope, Unclear, read_envelope, read_moves
from portal.site.address import absolute_url

# An automatic reply that does not say what it is must not start an endless exchange.
MOST_ANSWERS_AN_HOUR = {Outcome.REFUSED: 30, Outcome.MISDIRECTED: 3}
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,200}>")
_TOO_LARGE = (
    f"Your mail is over {LARGEST_MAIL // 1_000_000} MB, so it was not read. "
    "Reply again without attachments or older mails."
)
_LOST = (
    "Nothing was played: your mail did not come to an address that takes moves. "
    "Reply to the latest mail about the table, or play here:\n\n{url}\n"
)


def check_key(address: str) -> str:
    """The key in the mail that `checkmail` sends to an operator."""
    return key_for("check", address.lower())


def receive(raw: bytes, oversized: bool = False) -> Outcome:
    """Of an oversized mail, `raw` need hold only the headers."""
    envelope = read_envelope(raw)
    if envelope.automatic or not (envelope.sender and settings.REPLY_ADDRESS):
        return Outcome.IGNORED
    keys = keys_in(envelope.recipients)
    if keys == {check_key(envelope.sender)}:
        outbox.post_letter(envelope.sender, "[Turnpost] Replies work", "Your reply reached Turnpost.\n")
        return Outcome.DONE

    known = Slip.objects.select_related("user", "seat__table")
    slip = known.filter(key__in=keys).first() if len(keys) == 1 else None
    if slip is None or slip.user.is_barred:
        return _without_a_seat(raw, envelope)
    if not slip.user.is_active:
        return Outcome.IGNORED
    if not _is_from(envelope, slip.user):
        return _from_a_stranger(raw, envelope, slip)
    lines = Unclear(_TOO_LARGE) if oversized else _read(raw, envelope, slip)
    return _from_the_player(raw, envelope, slip, lines)


def _is_from(envelope: Envelope, user: User) -> bool:
    return envelope.sender == user.email.lower() and is_confirmed(user)


def _read(raw: bytes, envelope: Envelope, slip: Slip) -> Sequence[int | str] | Unclear:
    names = [slip.user.username, envelope.sender_name]
    try:
        return read_moves(raw, partial(is_instruction, slip.seat.table.game), names)
    except Unclear as unclear:
        return unclear


def _from_the_player(
    raw: bytes, envelope: Envelope, slip: Slip, lines: Sequence[int | str] | Unclear
) -> Outcome:
    with changing(slip.seat.table_id):
        if not slip.user.read_locked().is_active:
            return Outcome.IGNORED
        if (receipt := _first_receipt(raw, envelope, slip.user, slip.key, repr(lines))) is None:
            return Outcome.DUPLICATE
        answer = carry_out(slip, lines)
        if _settle(receipt, Outcome.REFUSED if answer.refused else Outcome.DONE):
            post_answer(slip, answer, _parent(envelope))
    return Outcome(receipt.outcome)


def _from_a_stranger(raw: bytes, envelope: Envelope, slip: Slip) -> Outcome:
    """Most often it is the player, writing from another address of theirs."""
    reason = f"A reply came from {envelope.sender[:100]}. Moves are taken only from {slip.user.email}."
    with writing():
        if not slip.user.read_locked().is_active:
            return Outcome.IGNORED
        if (receipt := _first_receipt(raw, envelope, slip.user, slip.key, envelope.sender)) is None:
            return Outcome.DUPLICATE
        if _settle(receipt, Outcome.MISDIRECTED):
            post_answer(slip, refusal(reason), "")
    return Outcome.MISDIRECTED


def _without_a_seat(raw: bytes, envelope: Envelope) -> Outcome:
    user = User.objects.filter(email__iexact=envelope.sender, is_active=True).first()
    if user is None or not _is_from(envelope, user):
        return Outcome.IGNORED
    with writing():
        if not user.read_locked().is_active:
            return Outcome.IGNORED
        if (receipt := _first_receipt(raw, envelope, user)) is None:
            return Outcome.DUPLICATE
        if _settle(receipt, Outcome.MISDIRECTED):
            outbox.write_to(user, "[Turnpost] Nothing was played", _why_unplayed(user))
    return Outcome.MISDIRECTED


def _why_unplayed(user: User) -> str:
    with timezone.override(user.zone):
        why = why_barred(user)
    if why:
        return f"Nothing was played. {why} You can read why here:\n\n{absolute_url(reverse('sanctions'))}\n"
    return _LOST.format(url=absolute_url("/"))


def _first_receipt(raw: bytes, envelope: Envelope, user: User, *facts: str) -> Receipt | None:
    """None for a second delivery. Its bytes differ from the first's, by the headers that servers add."""
    identity = ascii((envelope.message_id or sha256(raw).hexdigest(), user.pk, facts))
    fingerprint = sha256(identity.encode()).hexdigest()
    receipt, is_first = Receipt.objects.get_or_create(fingerprint=fingerprint, defaults={"user": user})
    return receipt if is_first else None


def _settle(receipt: Receipt, outcome: Outcome) -> bool:
    """Whether to answer."""
    receipt.outcome = outcome
    receipt.save()
    if not (settings.RATE_LIMITS and outcome in MOST_ANSWERS_AN_HOUR):
        return True
    lately = Receipt.objects.filter(user=receipt.user_id, at__gt=timezone.now() - timedelta(hours=1))
    return lately.filter(outcome=outcome).count() <= MOST_ANSWERS_AN_HOUR[outcome]


def _parent(envelope: Envelope) -> str:
    return envelope.message_id if _MESSAGE_ID.fullmatch(envelope.message_id) else ""
