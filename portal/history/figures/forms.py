"""The filters of the archive and of the statistics."""

from django import forms
from django.http import QueryDict

from games.kit.game import SomeGame
from games.kit.options import Option
from portal.accounts.lookup import person_named
from portal.accounts.models import User
from portal.history.figures.archive import PARTS_WITH, Search
from portal.history.figures.game_lines import Verdict
from portal.history.figures.samples import Sample
from portal.play.offering import offered_games
from portal.site.filters import DatedForm, choice_field
from portal.site.refusals import Refusal


class SearchForm(DatedForm):
    player = forms.CharField(
        required=False, widget=forms.TextInput({"autocapitalize": "none", "spellcheck": "false"})
    )
    result = choice_field("Result", "Any", ((each.value, each.label) for each in PARTS_WITH))

    def __init__(self, data: QueryDict, reader: User | None) -> None:
        super().__init__(data)
        self.reader = reader
        self.fields["game"] = choice_field(
            "Game", "All", ((game.slug, game.title) for game in offered_games())
        )
        self.order_fields(["player", "game", "since", "until"])

    def clean_player(self) -> User | None:
        typed = self.cleaned_data["player"]
        try:
            return person_named(typed) if typed else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> None:
        super().clean()
        entered = self.cleaned_data
        if entered.get("result") and "player" in entered and not (entered["player"] or self.reader):
            self.add_error("player", "Name the player whose result you mean.")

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
        self.fields["players"] = choice_field(
            "Players", "Any", ((str(each), str(each)) for each in game.players)
        )
        for name, option in self._options.items():
            self.fields[name] = choice_field(option.label, "Any", option.choices.items())

    def sample(self) -> Sample:
        entered = self.cleaned_data
        options = [(option, entered[name]) for name, option in self._options.items() if entered[name]]
        return Sample(self.game.slug, int(entered["players"] or 0), options)
