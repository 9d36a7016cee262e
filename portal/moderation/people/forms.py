from datetime import timedelta

from django import forms

from portal.moderation.forms import ReasonField
from portal.moderation.reports.filing import LONGEST_TEXT
from portal.site.durations import span

_HOURS = (1, 24, 3 * 24, 7 * 24, 30 * 24, 90 * 24)


class AppointmentForm(forms.Form):
    reason = ReasonField()


class SanctionForm(forms.Form):
    reason = ReasonField("They will read it, so do not say who reported them. It goes in the audit log.")


class TimedForm(SanctionForm):
    length = forms.TypedChoiceField(
        label="For how long",
        choices=[(hours, span(3600 * hours)) for hours in _HOURS],
        coerce=lambda hours: timedelta(hours=int(hours)),
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of these times."),
    )
    field_order = ["length"]


class RenameForm(SanctionForm):
    name = forms.CharField(
        label="New name", widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "off"})
    )
    field_order = ["name"]


class AppealForm(forms.Form):
    text = forms.CharField(
        label="Why should it be lifted?",
        widget=forms.Textarea({"rows": 4, "maxlength": LONGEST_TEXT}),
        error_messages={"required": "Say why first."},
    )
