"""One thing that can be done to a table, as a form that knows when it is on offer and how it is done."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.urls import reverse

from portal.accounts.finding import account_named
from portal.accounts.models import User
from portal.moderation.forms import ReasonField
from portal.play.models import Seat
from portal.play.sights import Sitting
from portal.site.refusals import Refusal


class Deed(forms.Form):
    name: ClassVar[str]
    """Of its route."""
    title: ClassVar[str]
    about: ClassVar[str]
    done: ClassVar[str]

    reason = ReasonField("The players read it, and it goes in the audit log. Do not name a reporter.")

    def __init__(self, sitting: Sitting, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id=f"{self.name}-%s")
        self.sitting, self.table = sitting, sitting.table
        self.fields["reason"] = self.fields.pop("reason")
        self.status = 422

    @property
    def action(self) -> str:
        return reverse(self.name, args=[self.table.pk])

    def is_offered(self) -> bool:
        raise NotImplementedError

    def carry_out(self, actor: User, reason: str) -> None:
        raise NotImplementedError

    def attempt(self, actor: User) -> bool:
        """If it is refused, the form holds why, and `status` is the answer's."""
        if not self.is_valid():
            return False
        try:
            self.carry_out(actor, self.cleaned_data.get("reason", ""))
        except Refusal as refusal:
            self.add_error(None, str(refusal))
            self.status = refusal.status
            return False
        return True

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


def offered(kinds: Iterable[type[Deed]], sitting: Sitting, tried: Deed | None) -> list[Deed]:
    """One that was refused stays, with what was typed, even if it is no longer on offer."""
    deeds = (tried if tried and type(tried) is kind else kind(sitting) for kind in kinds)
    return [deed for deed in deeds if deed is tried or deed.is_offered()]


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
