"""What the forms that act on a table have in common."""

from collections.abc import Callable, Iterable

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse

from portal.accounts.lookup import account_named
from portal.accounts.models import User
from portal.moderation.deeds import Deed
from portal.moderation.forms import ReasonField
from portal.play.models import Seat
from portal.play.sights import Sitting


class TableDeed(Deed):
    """Its key is the name of its route."""

    reason = ReasonField("The players read it, and it goes in the audit log. Do not name a reporter.")
    is_final = False

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting, self.table = sitting, sitting.table

    @property
    def action(self) -> str:
        return reverse(self.key, args=[self.table.pk])

    def offer_players(self, seats: Iterable[Seat], value: Callable[[Seat], int | None]) -> None:
        choices = [(value(seat), seat.name) for seat in seats]
        gone = "The table has changed, and that player cannot be chosen now."
        player = forms.TypedChoiceField(
            choices=choices,
            coerce=int,
            widget=forms.RadioSelect,
            initial=choices[0][0] if len(choices) == 1 else None,
            error_messages={"invalid_choice": gone, "required": "Choose a player."},
        )
        self.fields = {"player": player, **self.fields}


def deeds_of(kinds: Iterable[type[TableDeed]], sitting: Sitting, tried: TableDeed | None) -> list[TableDeed]:
    deeds = (tried if tried and type(tried) is kind else kind(sitting) for kind in kinds)
    return [deed for deed in deeds if deed.is_shown()]


class SubstituteField(forms.CharField):
    def __init__(self, help_text: str) -> None:
        widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "none"})
        super().__init__(required=False, max_length=100, help_text=help_text, widget=widget)

    def clean(self, value: object) -> User | None:
        name = super().clean(value)
        person = account_named(name) if name else None
        if name and person is None:
            raise ValidationError(f"Nobody here is called “{name}”.")
        return person
