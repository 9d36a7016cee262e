"""Making an event, and changing what it is called."""

from django.db import IntegrityError

from portal.accounts.models import User
from portal.accounts.restraints import check_may_speak
from portal.clubs.models import LONGEST_DESCRIPTION, LONGEST_NAME, Event
from portal.play.changes import writing
from portal.site.limits import Limit
from portal.site.refusals import BadInput, NotAllowed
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
            event.save()
    except IntegrityError:
        raise BadInput(f"You already have an event called “{event.name}”.") from None


def require_organiser(event: Event, user: User) -> None:
    if event.organiser_id != user.pk:
        raise NotAllowed("Only the organiser can do that.")
