"""A name that a moderator has taken away stays away, until that is lifted."""

from contextlib import suppress

from django.core.exceptions import ValidationError
from django.dispatch import receiver

from portal.accounts import name_rules, naming
from portal.accounts.models import User
from portal.moderation.models import Measure, Sanction
from portal.moderation.tables.barring import announce_new_name
from portal.site.refusals import BadInput


def force_name(moderator: User, person: User, name: str) -> None:
    if name == person.username:
        raise BadInput(f"They are called {name} already.")
    try:
        naming.check_available(name, person)
        naming.give_name(person, name)
    except ValidationError as error:
        raise BadInput(error.messages[0]) from None
    person.refresh_from_db()
    announce_new_name(moderator, person)


def give_back(moderator: User, person: User, lifted: Sanction) -> None:
    """If it is free, and they have not got another name since."""
    if person.username == lifted.given_name:
        with suppress(ValidationError, BadInput):
            check_not_taken_away(person, lifted.former_name)
            force_name(moderator, person, lifted.former_name)


@receiver(naming.name_wanted)
def check_not_taken_away(user: User, name: str, **_: object) -> None:
    for sanction in user.sanctions.filter(measure=Measure.RENAME, lifted_at=None):
        if name_rules.recalls(name, sanction.former_name):
            raise ValidationError(
                f"A moderator took the name {sanction.former_name} from you. Choose one that is not like it."
            )
