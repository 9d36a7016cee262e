"""Choosing a table's terms."""

from django import forms
from django.http import QueryDict

from games.kit import counted
from games.kit.game import SomeGame
from games.kit.options import LONGEST_LIST, ListOption, Option
from portal.accounts.models import User
from portal.history.punctuality import FEWEST_TURNS
from portal.history.skill import FIRST_POINTS
from portal.lobby.forms.fields import Fields, add_level_field, level_in
from portal.lobby.forms.guests import InviteForm
from portal.lobby.terms import HIGHEST_RATING, Terms
from portal.site.durations import span
from portal.site.forms import set_choices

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


class TermsForm(forms.Form):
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
    least_on_time = forms.IntegerField(
        label="Turns on time, at least (%)",
        min_value=0,
        max_value=100,
        required=False,
        help_text=f"Someone with fewer than {FEWEST_TURNS} turns on a clock is let in.",
    )
    lowest_rating = forms.IntegerField(min_value=0, max_value=HIGHEST_RATING, required=False)
    highest_rating = forms.IntegerField(
        min_value=0,
        max_value=HIGHEST_RATING,
        required=False,
        help_text=f"At this game. Everyone starts at {FIRST_POINTS}.",
    )

    def __init__(self, game: SomeGame, data: QueryDict | None) -> None:
        super().__init__(data)
        self.game = game
        for option in game.options:
            self.fields[f"option_{option.key}"] = _field_for(option)

    @property
    def setup(self) -> Fields:
        options = [f"option_{option.key}" for option in self.game.options]
        names = ["players", "bots", "bot_level", *options, "move_seconds", "bank", "private"]
        return Fields([self[name] for name in names if name in self.fields])

    @property
    def requirements(self) -> Fields:
        return Fields([self["least_on_time"], self["lowest_rating"], self["highest_rating"]])

    def terms_for(self, players: int, bots: int = 0) -> Terms:
        entered = self.cleaned_data
        return Terms(
            game=self.game.slug,
            players=players,
            bots=bots,
            bot_level=level_in(entered),
            options={option.key: entered[f"option_{option.key}"] for option in self.game.options},
            move_seconds=entered["move_seconds"] or None,
            bank_seconds=entered["move_seconds"] * (entered["bank"] or 0),
            private=entered.get("private", False),
            least_on_time=entered["least_on_time"] or 0,
            lowest_rating=entered["lowest_rating"],
            highest_rating=entered["highest_rating"],
        )


class TableForm(TermsForm, InviteForm):
    players = forms.TypedChoiceField(coerce=int, widget=forms.RadioSelect)
    bots = forms.TypedChoiceField(label="Of them, bots", coerce=int, initial=0, widget=forms.RadioSelect)

    needs_a_guest = False

    def __init__(self, game: SomeGame, data: QueryDict | None, host: User) -> None:
        super().__init__(game, data)
        self.fields["players"].initial = max(game.players[0], 2)
        for name, numbers in (("players", game.players), ("bots", range(game.players[-1]))):
            set_choices(self.fields[name], [(number, str(number)) for number in numbers])
        self.fields["guests"].help_text = "Separate several names with commas. You also get a link to share."
        add_level_field(self, game, "The bots’ level")
        self.offer_friends(host)

    def terms(self) -> Terms:
        return self.terms_for(self.cleaned_data["players"], self.cleaned_data["bots"])
