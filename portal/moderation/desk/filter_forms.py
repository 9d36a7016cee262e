"""The filters of the search and of the audit log."""

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from games.kit.running.registry import all_games
from portal.moderation.desk.searching import BROKEN, STALLED, AuditSearch
from portal.moderation.models import Action
from portal.play.models import Status
from portal.site.filters import DatedForm, choice_field
from portal.site.refusals import BadInput
from portal.site.user_text import tidy, visible, whole_number

LONGEST_SEARCH = 200
MOST_WORDS = 8


class WordsField(forms.CharField):
    def __init__(self, label: str) -> None:
        attributes = {"maxlength": LONGEST_SEARCH, "autocapitalize": "none", "spellcheck": "false"}
        super().__init__(label=label, required=False, widget=forms.SearchInput(attributes))

    def clean(self, value: object) -> list[str]:
        try:
            words = visible(tidy(str(value or ""), LONGEST_SEARCH, "A search")).split()
        except BadInput as refusal:
            raise ValidationError(str(refusal)) from None
        if len(words) > MOST_WORDS:
            raise ValidationError(f"Search for at most {MOST_WORDS} words.")
        return words


class NumberField(forms.CharField):
    def clean(self, value: object) -> int | None:
        typed = str(value or "").strip().removeprefix("#")
        number = whole_number(typed)
        if typed and number is None:
            raise ValidationError("Give a number, such as 12.")
        return number


class SearchForm(forms.Form):
    q = WordsField("Name, game or table number")
    status = choice_field("Status", "Any", [*Status.choices, (STALLED, "Stalled"), (BROKEN, "Broken")])

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.fields["game"] = choice_field("Game", "All", ((game.slug, game.title) for game in all_games()))
        self.order_fields(["q", "game"])


class AuditForm(DatedForm):
    q = WordsField("Words or names")
    action = choice_field("Action", "Any", Action.choices)
    table = NumberField(
        label="Table number", required=False, widget=forms.TextInput({"inputmode": "numeric"})
    )
    person = NumberField(required=False, widget=forms.HiddenInput)
    field_order = ["q", "action", "table"]

    def search(self) -> AuditSearch:
        entered = dict(self.cleaned_data)
        return AuditSearch(words=entered.pop("q"), **entered)
