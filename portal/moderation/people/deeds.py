"""What a moderator can do on a person's page, each with its form and its words."""

from collections.abc import Callable
from dataclasses import dataclass

from django.forms import Form

from portal.accounts.models import User
from portal.moderation.people import appointments, sanctions
from portal.moderation.people.forms import AppointmentForm, RenameForm, SanctionForm, TimedForm
from portal.moderation.people.standing import why_out_of_reach


@dataclass(frozen=True)
class Deed:
    name: str
    title: str
    about: str
    done: str
    """What follows the person's name afterwards."""
    form: type[Form]
    act: Callable[..., object]
    """Takes the moderator, the person and the form's fields."""


_SEATS = (
    "They are logged out and leave their open tables. Bots take their seats so that the games go on, "
    "and they rank last in any that ends without them. You can gain nothing from a game that you share."
)

WARN = Deed(
    "warn",
    "Warn",
    "They get your reason by mail, and a notice on every page until they have read it. Nothing else changes.",
    "has been warned",
    SanctionForm,
    sanctions.warn,
)
MUTE = Deed(
    "mute",
    "Mute",
    "They play on, but cannot chat, greet those they invite, describe an event or change their name.",
    "is muted",
    TimedForm,
    sanctions.mute,
)
RENAME = Deed(
    "rename",
    "Rename",
    "The new name shows everywhere at once. They can choose another, but none that is like the present one.",
    "is their name now",
    RenameForm,
    sanctions.rename,
)
SUSPEND = Deed(
    "suspend",
    "Suspend",
    f"{_SEATS} Until the time is up they can only appeal, download their data or delete the account.",
    "is suspended",
    TimedForm,
    sanctions.suspend,
)
BAN = Deed(
    "ban",
    "Ban",
    f"{_SEATS} They lose their API tokens and leave the leaderboards. It lasts until it is lifted.",
    "is banned",
    SanctionForm,
    sanctions.ban,
)
APPOINT = Deed(
    "appoint",
    "Appoint as moderator",
    "They can then handle reports, mend tables, sanction players and read the audit log.",
    "is a moderator now",
    AppointmentForm,
    appointments.appoint,
)
DISMISS = Deed(
    "dismiss",
    "Dismiss as moderator",
    "They become an ordinary player, and the reports that they have claimed go back to the queue.",
    "is no longer a moderator",
    AppointmentForm,
    appointments.dismiss,
)
DEEDS = {deed.name: deed for deed in (WARN, MUTE, RENAME, SUSPEND, BAN, APPOINT, DISMISS)}


def deeds_for(moderator: User, person: User) -> list[Deed]:
    """Those worth offering. Each checks for itself whether it is allowed."""
    if why_out_of_reach(moderator, person):
        return []
    deeds = [WARN, MUTE, RENAME]
    if not person.is_superuser:
        deeds += [SUSPEND] if person.is_banned else [SUSPEND, BAN]
        if moderator.is_superuser and (person.is_moderator or not person.is_barred):
            deeds.append(DISMISS if person.is_moderator else APPOINT)
    return deeds
