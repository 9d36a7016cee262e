from django import forms
from django.http import QueryDict

from games.kit.game import SomeGame
from games.kit.notation import counted
from games.kit.options import LONGEST_LIST, ListOption, Option
from portal.accounts.models import User
from portal.lobby.models import LONGEST_GREETING
from portal.lobby.names import people_named
from portal.lobby.seating import Terms
from portal.site.durations import span
from portal.site.refusals import Refusal

_HOUR = 3600
_BANKS = (0, 1, 2, 3, 4)
"""In moves, so that it suits any clock."""
_CLOCKS = (300, 900, _HOUR, 4 * _HOUR, 12 * _HOUR, 24 * _HOUR, 48 * _HOUR, 72 * _HOUR, 168 * _HOUR)


def _field_for(option: Option | ListOption) -> forms.Field:
    if isinstance(option, ListOption):
        return forms.CharField(
            label=option.label, help_text=option.help, max_length=LONGEST_LIST, required=False
        )
    return forms.ChoiceField(label=option.label, choices=list(option.choices.items()))


class InviteForm(forms.Form):
    guests = forms.CharField(label="Invite by name", help_text="Separate several names with commas.")
    greeting = forms.CharField(label="A word for them", max_length=LONGEST_GREETING, required=False)

    def clean_guests(self) -> list[User]:
        try:
            return people_named(self.cleaned_data["guests"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class TableForm(InviteForm):
    players = forms.TypedChoiceField(coerce=int, widget=forms.RadioSelect)
    bots = forms.TypedChoiceField(label="Of them, bots", coerce=int, initial=0, widget=forms.RadioSelect)
    move_seconds = forms.TypedChoiceField(
        label="Time per move",
        coerce=int,
        choices=[*((seconds, span(seconds)) for seconds in _CLOCKS), (0, "No clock")],
        initial=24 * _HOUR,
        help_text="From 12 hours up, each player's quiet hours do not count.",
    )
    bank = forms.TypedChoiceField(
        label="Time bank",
        coerce=int,
        choices=[(moves, f"The time of {counted(moves, 'move')}" if moves else "None") for moves in _BANKS],
        initial=2,
        required=False,
        help_text="Each player's reserve for the whole game. When it is empty too, a bot takes that turn.",
    )
    private = forms.BooleanField(
        label="Private table", required=False, help_text="Only people you invite can join. Nobody can watch."
    )

    def __init__(self, game: SomeGame, data: QueryDict | None) -> None:
        super().__init__(data, initial={"players": max(game.players[0], 2)})
        self.game = game
        self._offer("players", game.players)
        self._offer("bots", range(game.players[-1]))
        for option in game.options:
            self.fields[f"option_{option.key}"] = _field_for(option)
        self.fields["guests"].required = False
        self.fields["guests"].help_text = "Separate several names with commas. You also get a link to share."
        options = [f"option_{option.key}" for option in game.options]
        self.order_fields(["players", "bots", *options, "move_seconds", "bank", "private"])

    def terms(self) -> Terms:
        entered = self.cleaned_data
        return Terms(
            game=self.game.slug,
            players=entered["players"],
            bots=entered["bots"],
            options={option.key: entered[f"option_{option.key}"] for option in self.game.options},
            move_seconds=entered["move_seconds"] or None,
            bank_seconds=entered["move_seconds"] * (entered["bank"] or 0),
            private=entered["private"],
        )

    def _offer(self, name: str, numbers: range) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(number, str(number)) for number in numbers]
