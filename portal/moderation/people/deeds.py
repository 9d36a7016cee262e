"""The forms of a moderator's page for a person."""

from datetime import timedelta

from django import forms

from portal.accounts.models import User
from portal.moderation.deeds import Deed
from portal.moderation.forms import ReasonField
from portal.moderation.models import Sanction
from portal.moderation.people import appointments, sanctions
from portal.moderation.people.authority import BARRING, why_out_of_reach
from portal.site.durations import span

_HOURS = (1, 24, 3 * 24, 7 * 24, 30 * 24, 90 * 24)
_SEATS = (
    "They are logged out and leave their open tables. Bots take their seats so that the games go on, "
    "and they rank last in any that ends without them. You can gain nothing from a game that you share."
)


class AboutAPerson(Deed):
    """`done` follows their name."""

    reason = ReasonField("They will read it, so do not say who reported them. It goes in the audit log.")

    def __init__(self, moderator: User, person: User) -> None:
        super().__init__()
        self.moderator, self.person = moderator, person

    def is_offered(self) -> bool:
        return not why_out_of_reach(self.moderator, self.person)

    def news(self) -> str:
        self.person.refresh_from_db()
        return f"{self.person.username} {self.done}."


class _Timed(AboutAPerson):
    length = forms.TypedChoiceField(
        label="For how long",
        choices=[(hours, span(3600 * hours)) for hours in _HOURS],
        coerce=lambda hours: timedelta(hours=int(hours)),
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of these times."),
    )


class _Appointing(AboutAPerson):
    reason = ReasonField("They are told by mail, without the reason. It goes in the audit log.")

    def is_offered(self) -> bool:
        return super().is_offered() and self.moderator.is_superuser and not self.person.is_superuser


class Warn(AboutAPerson):
    key, title, done = "warn", "Warn", "has been warned"
    about = (
        "They get your reason by mail, and a notice on every page until they have read it. "
        "Nothing else changes."
    )

    def carry_out(self, actor: User, reason: str) -> None:
        sanctions.warn(actor, self.person, reason)


class Mute(_Timed):
    key, title, done = "mute", "Mute", "is muted"
    about = "They play on, but cannot chat, greet those they invite, describe an event or change their name."

    def carry_out(self, actor: User, reason: str) -> None:
        sanctions.mute(actor, self.person, reason, self.cleaned_data["length"])


class Rename(AboutAPerson):
    key, title, done = "rename", "Rename", "is their name now"
    about = (
        "The new name shows everywhere at once, and their games’ logs say so. "
        "They can choose another, but none that is like the present one."
    )
    name = forms.CharField(
        label="New name", widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "off"})
    )

    def carry_out(self, actor: User, reason: str) -> None:
        sanctions.rename(actor, self.person, reason, self.cleaned_data["name"])


class Suspend(_Timed):
    key, title, done = "suspend", "Suspend", "is suspended"
    about = f"{_SEATS} Until the time is up they can only appeal, download their data or delete the account."

    def is_offered(self) -> bool:
        return super().is_offered() and not self.person.is_superuser

    def carry_out(self, actor: User, reason: str) -> None:
        sanctions.suspend(actor, self.person, reason, self.cleaned_data["length"])


class Ban(AboutAPerson):
    key, title, done = "ban", "Ban", "is banned"
    about = f"{_SEATS} They lose their API tokens and leave the leaderboards. It lasts until it is lifted."

    def is_offered(self) -> bool:
        return super().is_offered() and not (self.person.is_superuser or self.person.is_banned)

    def carry_out(self, actor: User, reason: str) -> None:
        sanctions.ban(actor, self.person, reason)


class Appoint(_Appointing):
    key, title, done = "appoint", "Appoint as moderator", "is a moderator now"
    about = "They can then handle reports, mend tables, sanction players and read the audit log."

    def is_offered(self) -> bool:
        return super().is_offered() and not (self.person.is_moderator or self.person.is_barred)

    def carry_out(self, actor: User, reason: str) -> None:
        appointments.appoint(actor, self.person, reason)


class Dismiss(_Appointing):
    key, title, done = "dismiss", "Dismiss as moderator", "is no longer a moderator"
    about = "They become an ordinary player, and the reports that they have claimed go back to the queue."

    def is_offered(self) -> bool:
        return super().is_offered() and self.person.is_moderator

    def carry_out(self, actor: User, reason: str) -> None:
        appointments.dismiss(actor, self.person, reason)


class Lift(AboutAPerson):
    title = "Lift"
    about = "It no longer counts against them and they are told why. Any other sanction stands."

    def __init__(self, moderator: User, person: User, sanction: Sanction, own_tables: set[int]) -> None:
        self.key, self.sanction = f"lift-{sanction.pk}", sanction
        super().__init__(moderator, person)
        self.is_at_own_table = sanction.message is not None and sanction.message.table_id in own_tables
        if sanction.former_name:
            self.about = (
                "They get the old name back if it is free and they have not chosen another. "
                "They are told why."
            )
        elif sanction.measure in BARRING and person.is_barred:
            self.about += " Once no suspension or ban is left, they have their seats back from the bots."

    def is_offered(self) -> bool:
        return super().is_offered() and not (self.sanction.lifted_at or self.is_at_own_table)

    def carry_out(self, actor: User, reason: str) -> None:
        sanctions.lift(actor, self.sanction, reason)

    def news(self) -> str:
        name = User.objects.get(pk=self.person.pk).username
        if self.sanction.former_name and name != self.sanction.former_name:
            return (
                f"That is lifted. They stay {name}: the old name is not free, or they have had another since."
            )
        return f"That is lifted, and {name} is told."


DEEDS: tuple[type[AboutAPerson], ...] = (Warn, Mute, Rename, Suspend, Ban, Appoint, Dismiss)
