"""Making and unmaking moderators, which is for administrators alone."""

from portal.accounts.models import User
from portal.moderation import audit
from portal.moderation.models import Action, Report
from portal.moderation.people import letters
from portal.moderation.people.authority import lock_both
from portal.site.refusals import NotAllowed, Refusal
from portal.site.transactions import writing


def appoint(administrator: User, person: User, reason: str) -> None:
    with writing():
        person = _checked(administrator, person)
        if person.is_moderator:
            raise Refusal(f"{person.username} is a moderator already.")
        if person.is_barred or not person.is_active:
            raise Refusal("A closed, suspended or banned account cannot be a moderator’s.")
        User.objects.filter(pk=person.pk).update(is_moderator=True)
        audit.record(administrator, Action.APPOINT, reason, person=person)
        letters.tell_appointed(person)


def dismiss(administrator: User, person: User, reason: str) -> None:
    """The reports that they have claimed go back to the queue."""
    with writing():
        person = _checked(administrator, person)
        if not person.is_moderator:
            raise Refusal(f"{person.username} is not a moderator.")
        User.objects.filter(pk=person.pk).update(is_moderator=False)
        Report.objects.open().filter(handler=person).update(handler=None)
        audit.record(administrator, Action.DISMISS, reason, person=person)
        letters.tell_dismissed(person)


def _checked(administrator: User, person: User) -> User:
    administrator, person = lock_both(administrator, person)
    if not (administrator.is_superuser and administrator.is_active):
        raise NotAllowed("Only an administrator can appoint or dismiss a moderator.")
    if person.is_superuser:
        raise Refusal("An administrator is always a moderator.")
    return person
