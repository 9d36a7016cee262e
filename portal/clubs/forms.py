from django import forms
from django.http import QueryDict

from games.kit.game import SomeGame
from portal.clubs.models import LONGEST_DESCRIPTION, LONGEST_NAME, Event
from portal.clubs.rounds import MOST_IN_A_ROUND, Round
from portal.lobby.forms.fields import Fields, greeting_field
from portal.lobby.forms.terms import TermsForm
from portal.play.models import new_token

_LONGEST_ROUND = 10_000


class DescriptionForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME)
    # The service checks the length, once a line break is one character again.
    description = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 4, "maxlength": LONGEST_DESCRIPTION}),
        help_text="Optional: the dates, the rounds, the prize.",
    )


class EventForm(DescriptionForm):
    private = forms.BooleanField(
        label="Private event",
        required=False,
        help_text="Only you and those seated or invited in it can see it. Its tables are private, and so "
        "unrated. This cannot be changed later.",
    )


class RoundForm(TermsForm):
    key = forms.CharField(widget=forms.HiddenInput, initial=new_token, max_length=32)
    lines = forms.CharField(
        label="Seating: one line for each table",
        max_length=_LONGEST_ROUND,
        strip=False,
        widget=forms.Textarea({"rows": 6, "autocapitalize": "none", "spellcheck": "false"}),
    )
    greeting = greeting_field()

    def __init__(self, game: SomeGame, data: QueryDict | None, event: Event | None) -> None:
        super().__init__(game, data)
        self.event = event
        self.fields["lines"].help_text = (
            "Give the seats in order, with commas between: a player’s name, “anyone” or “bot”. "
            f"Up to {MOST_IN_A_ROUND} tables of {max(game.players[0], 2 if event else 1)} to "
            f"{game.players[-1]} seats."
        )
        self.fields["private"].label = "Private tables"
        self.fields["private"].help_text = "Only people you invite can join. Nobody but you can watch."
        if event:
            del self.fields["private"]

    @property
    def seating(self) -> Fields:
        return Fields([self["lines"], self["greeting"]], [self["key"]])

    def round(self) -> Round:
        entered = self.cleaned_data
        terms = self.terms_for(self.game.players[0])
        return Round(terms, entered["lines"], entered["greeting"], self.event, entered["key"])
