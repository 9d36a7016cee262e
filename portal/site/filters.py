"""Fields for the filters above a list. They come from an address, which anyone can mistype."""

from collections.abc import Iterable
from datetime import date

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from games.kit import listed

_FIRST_DAY, _LAST_DAY = date(1970, 1, 1), date(2999, 12, 31)


def choice_field(label: str, blank: str, choices: Iterable[tuple[str, str]]) -> forms.ChoiceField:
    named = dict(choices)
    problem = f"There is no such choice. Choose {listed(named.values(), 'or')}."
    return forms.ChoiceField(
        label=label,
        choices=[("", blank), *named.items()],
        required=False,
        error_messages={"invalid_choice": problem.replace("%", "%%")},
    )


def day_field(label: str) -> forms.DateField:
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


class DatedForm(forms.Form):
    since = day_field("From")
    until = day_field("To")

    def clean(self) -> None:
        entered = self.cleaned_data
        if entered.get("since") and entered.get("until") and entered["until"] < entered["since"]:
            self.add_error("until", "This is before the first date.")
