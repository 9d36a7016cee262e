"""The filters of the archive and of the statistics."""

from collections.abc import Iterable
from datetime import date

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.http import QueryDict

from games.kit.game import SomeGame
from games.kit.notation import listed
from games.kit.options import Option
from portal.accounts.models import User
from portal.history.figures.archive import PARTS_WITH, Search
from portal.history.figures.lines import Verdict
from portal.history.figures.samples import Sample
from portal.people.tying import person_named
from portal.play.offering import offered_games
from portal.site.refusals import Refusal

_FIRST_DAY, _LAST_DAY = date(1970, 1, 1), date(2999, 12, 31)


def _choice(label: str, blank: str, choices: Iterable[tuple[str, str]]) -> forms.ChoiceField:
    named = dict(choices)
    problem = f"There is no such choice. Choose {listed(named.values(), 'or')}."
    return forms.ChoiceField(
        label=label,
        choices=[("", blank), *named.items()],
        required=False,
        error_messages={"invalid_choice": problem.replace("%", "%%")},
    )


def _day(label: str) -> forms.DateField:
    """01/02/2030 is refused, since it means different days to different people."""
    out_of_range = f"Give a date from {_FIRST_DAY.year} to {_LAST_DAY.year}."
    return forms.DateField(
        label=label,
        required=False,
        input_formats=["%Y-%m-%d", "%d %b %Y", "%d %B %Y"],
        validators=[MinValueValidator(_FIRST_DAY, out_of_range), MaxValueValidator(_LAST_DAY, out_of_range)],
        widget=forms.DateInput({"type": "date"}),
        error_messages={"invalid": "Give a real date, written like 2030-01-31."},
    )


class SearchForm(forms.Form):
    player = forms.CharField(
        required=False, widget=forms.TextInput({"autocapitalize": "none", "spellcheck": "false"})
    )
    result = _choice("Result", "Any", ((each.value, each.label) for each in PARTS_WITH))
    since = _day("From")
    until = _day("To")

    def __init__(self, data: QueryDict, reader: User | None) -> None:
        super().__init__(data)
        self.reader = reader
        self.fields["game"] = _choice("Game", "All", ((game.slug, game.title) for game in offered_games()))
        self.order_fields(["player", "game", "since", "until"])

    def clean_player(self) -> User | None:
        typed = self.cleaned_data["player"]
        try:
            return person_named(typed) if typed else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> None:
        entered = self.cleaned_data
        if entered.get("result") and "player" in entered and not (entered["player"] or self.reader):
            self.add_error("player", "Name the player whose result you mean.")
        if entered.get("since") and entered.get("until") and entered["until"] < entered["since"]:
            self.add_error("until", "This is before the first date.")

    def search(self) -> Search:
        entered = self.cleaned_data
        result = Verdict(entered["result"]) if entered["result"] else None
        player = entered["player"] or (self.reader if result else None)
        return Search(entered["game"], player, result, entered["since"], entered["until"])


class SampleForm(forms.Form):
    def __init__(self, game: SomeGame, data: QueryDict) -> None:
        super().__init__(data)
        self.game = game
        self._options = {f"option_{each.key}": each for each in game.options if isinstance(each, Option)}
        self.fields["players"] = _choice("Players", "Any", ((str(each), str(each)) for each in game.players))
        for name, option in self._options.items():
            self.fields[name] = _choice(option.label, "Any", option.choices.items())

    def sample(self) -> Sample:
        entered = self.cleaned_data
        options = [(option, entered[name]) for name, option in self._options.items() if entered[name]]
        return Sample(self.game.slug, int(entered["players"] or 0), options)
