"""Imposing and lifting sanctions. Each is one transaction, with its audit entry and its letter."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.utils import timezone

from portal.accounts.locks import lock_with_tables
from portal.accounts.models import User
from portal.chat.models import Message
from portal.moderation import audit
from portal.moderation.models import Action, Measure, Report, Sanction, Verdict
from portal.moderation.people import hiding, letters, renaming
from portal.moderation.people.authority import BARRING, check_within_reach, lock_both, total_sanctions
from portal.moderation.people.shutting_out import shut_out
from portal.moderation.powers import check_impartial
from portal.moderation.tables.barring import declare_interest, give_seats_back
from portal.play.changes import changing
from portal.play.models import Table
from portal.site.durations import span
from portal.site.refusals import BadInput, NotAllowed, Refusal
from portal.site.transactions import writing
from portal.sockets.nudges import nudge_users

SHORTEST = timedelta(hours=1)
LONGEST = timedelta(days=90)
_DOUBLE_CLICK = timedelta(minutes=1)
_ACTIONS = {
    Measure.WARNING: Action.WARN,
    Measure.MUTE: Action.MUTE,
    Measure.SUSPENSION: Action.SUSPEND,
    Measure.BAN: Action.BAN,
    Measure.RENAME: Action.RENAME,
    Measure.HIDING: Action.HIDE,
}


def warn(moderator: User, person: User, reason: str) -> Sanction:
    with _acting(moderator, person) as (moderator, person):
        return _impose(Sanction(moderator=moderator, person=person, measure=Measure.WARNING), reason)


def mute(moderator: User, person: User, reason: str, length: timedelta) -> Sanction:
    with _acting(moderator, person) as (moderator, person):
        return _impose(Sanction(moderator=moderator, person=person, measure=Measure.MUTE), reason, length)


def suspend(moderator: User, person: User, reason: str, length: timedelta) -> Sanction:
    with _acting(moderator, person) as (moderator, person):
        sanction = Sanction(moderator=moderator, person=person, measure=Measure.SUSPENSION)
        return _impose(sanction, reason, length)


def ban(moderator: User, person: User, reason: str) -> Sanction:
    with _acting(moderator, person) as (moderator, person):
        if person.is_banned:
            raise Refusal(f"{person.username} is banned already.")
        return _impose(Sanction(moderator=moderator, person=person, measure=Measure.BAN), reason)


def rename(moderator: User, person: User, reason: str, name: str) -> Sanction:
    with _acting(moderator, person) as (moderator, person):
        sanction = Sanction(moderator=moderator, person=person, measure=Measure.RENAME)
        sanction.former_name, sanction.given_name = person.username, name
        renaming.force_name(moderator, person, name)
        return _impose(sanction, reason)


def hide(moderator: User, message: Message, reason: str) -> Sanction:
    with changing(message.table_id) as change:
        moderator, person = lock_both(moderator, message.author)
        check_impartial(moderator, change.table)
        check_within_reach(moderator, person)
        if Message.objects.filter(pk=message.pk, hidden=True).exists():
            raise Refusal("That message is hidden already.")
        hiding.set_hidden(change, message, True)
        sanction = Sanction(moderator=moderator, person=person, measure=Measure.HIDING, message=message)
        return _impose(sanction, reason)


def lift(moderator: User, sanction: Sanction, reason: str) -> None:
    """One that has run out can still be lifted, which says that it should not have been imposed."""
    if message := sanction.message:
        with changing(message.table_id) as change:
            moderator, person = lock_both(moderator, sanction.person)
            check_impartial(moderator, change.table)
            check_within_reach(moderator, person)
            _lift(moderator, person, sanction, reason)
            hiding.set_hidden(change, message, False)
    else:
        with _acting(moderator, sanction.person) as (moderator, person):
            _lift(moderator, person, sanction, reason)


@contextmanager
def _acting(moderator: User, person: User) -> Iterator[tuple[User, User]]:
    with writing():
        lock_with_tables(person, beside=[moderator])
        moderator, person = lock_both(moderator, person)
        check_within_reach(moderator, person)
        yield moderator, person


def _impose(sanction: Sanction, reason: str, length: timedelta | None = None) -> Sanction:
    moderator, person = sanction.moderator, sanction.person
    if sanction.measure in BARRING and person.is_superuser:
        raise NotAllowed("An administrator cannot be suspended or banned.")
    sanction.reason = audit.tidy_reason(reason)
    sanction.until = None if length is None else _end_of(length)
    _check_not_just_done(sanction)
    sanction.save()

    action = _ACTIONS[Measure(sanction.measure)]
    detail = f"For {span(int(length.total_seconds()))}." if length else ""
    audit.record(moderator, action, reason, detail, person=person, table=_table_of(sanction))
    total_sanctions(person)
    person.has_unread_sanction = True
    person.save(update_fields=["has_unread_sanction"])
    nudge_users([person.pk])
    if sanction.measure in BARRING:
        shut_out(moderator, person)
    elif sanction.measure == Measure.MUTE:
        declare_interest(moderator, person, "has muted")
    letters.tell_imposed(person, sanction)
    return sanction


def _lift(moderator: User, person: User, sanction: Sanction, reason: str) -> None:
    unlifted = Sanction.objects.filter(pk=sanction.pk, lifted_at=None)
    if not unlifted.update(lifted_at=timezone.now(), lifting_reason=audit.tidy_reason(reason)):
        raise Refusal("That sanction has been lifted already.")
    sanction.refresh_from_db()
    detail = f"{sanction.get_measure_display()} of {sanction.at.day} {sanction.at:%B %Y}."
    audit.record(moderator, Action.LIFT, reason, detail, person=person, table=_table_of(sanction))
    _close_appeal(moderator, sanction)
    was_barred = person.is_barred
    total_sanctions(person)
    if sanction.measure == Measure.RENAME:
        renaming.give_back(moderator, person, sanction)
    if was_barred and not person.is_barred and person.is_active:
        give_seats_back(person)
    letters.tell_lifted(person, sanction)


def _close_appeal(moderator: User, lifted: Sanction) -> None:
    """It has got what it asked for, so any moderator may close it, even one who could not dismiss it."""
    for appeal in Report.objects.open().filter(appealed=lifted).select_for_update():
        appeal.resolve(moderator, Verdict.UPHELD, lifted.lifting_reason)
        about = "Upheld, since the sanction was lifted."
        audit.record(
            moderator,
            Action.RESOLVE,
            appeal.answer,
            about,
            person=lifted.person,
            table=appeal.table,
            report=appeal,
        )


def _end_of(length: timedelta) -> datetime:
    if not SHORTEST <= length <= LONGEST:
        raise BadInput(f"Choose a time from one hour to {LONGEST.days} days.")
    return timezone.now() + length


def _check_not_just_done(sanction: Sanction) -> None:
    lately = sanction.person.sanctions.filter(at__gt=timezone.now() - _DOUBLE_CLICK, lifted_at=None)
    for earlier in lately.filter(measure=sanction.measure, reason=sanction.reason, message=sanction.message):
        ends_alike = (
            not (earlier.until and sanction.until) or abs(sanction.until - earlier.until) < _DOUBLE_CLICK
        )
        if ends_alike and earlier.given_name == sanction.given_name:
            raise Refusal("That has just been done, so it was not done again.")


def _table_of(sanction: Sanction) -> Table | None:
    return sanction.message.table if sanction.message else None
