"""Making an event, changing what it is called, and deleting one that is empty."""

from django.db import IntegrityError

from portal.accounts.models import User
from portal.accounts.restraints import check_may_speak
from portal.clubs.models import LONGEST_DESCRIPTION, LONGEST_NAME, Event
from portal.lobby.listing import CALLED_OFF
from portal.play.changes import writing
from portal.play.models import Table
from portal.site.limits import Limit
from portal.site.refusals import BadInput, NotAllowed, Refusal
from portal.site.user_text import tidy, visible


def create_event(organiser: User, name: str, description: str = "", private: bool = False) -> Event:
    event = Event(organiser=organiser, private=private)
    with writing():
        describe(event, organiser, name, description)
        Limit.EVENTS.spend(organiser.pk)
    return event


def describe(event: Event, user: User, name: str, description: str) -> None:
    require_organiser(event, user)
    event.name = " ".join(visible(tidy(name, LONGEST_NAME, "A name")).split())
    event.description = tidy(description, LONGEST_DESCRIPTION, "A description")
    if not event.name:
        raise BadInput("Give the event a name.")
    try:
        with writing():
            check_may_speak(user)
            if event.pk:
                require_existing(event)
            event.save()
    except IntegrityError:
        raise BadInput(f"You already have an event called “{event.name}”.") from None


def delete_event(event: Event, user: User) -> None:
    require_organiser(event, user)
    with writing():
        user.lock()
        if not is_empty(event):
            raise Refusal("An event with tables cannot be deleted. Cancel any that have not started.")
        event.delete()


def is_empty(event: Event) -> bool:
    return not Table.objects.filter(entry__event=event).exclude(CALLED_OFF).exists()


def require_existing(event: Event) -> None:
    """For a caller that holds its organiser's lock."""
    if not Event.objects.filter(pk=event.pk).exists():
        raise Refusal("That event has been deleted.")


def require_organiser(event: Event, user: User) -> None:
    if event.organiser_id != user.pk:
        raise NotAllowed("Only the organiser can do that.")
