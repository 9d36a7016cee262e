from django import forms

from portal.accounts.models import LONGEST_TOKEN_NAME, Theme, User
from portal.accounts.time_zones import known_zones

HOURS = [(hour, f"{hour:02}:00") for hour in range(24)]
_LONGEST_NIGHT = 12


def _zone_choices() -> list[tuple[str, str]]:
    named = [(zone, zone.replace("_", " ")) for zone in sorted(known_zones())]
    return [("", "Ask my browser"), *named]


class NameForm(forms.Form):
    username = forms.CharField(widget=forms.TextInput({"autocapitalize": "none"}))


class TokenForm(forms.Form):
    name = forms.CharField(
        label="Name", max_length=LONGEST_TOKEN_NAME, help_text="To remind you which program has it."
    )


class PreferencesForm(forms.ModelForm[User]):
    theme = forms.ChoiceField(choices=Theme.choices, widget=forms.RadioSelect, required=False)
    time_zone = forms.ChoiceField(
        choices=_zone_choices, required=False, help_text="For deadlines, quiet hours and the log."
    )
    quiet_from = forms.TypedChoiceField(label="Quiet hours from", coerce=int, choices=HOURS)
    quiet_until = forms.TypedChoiceField(
        label="Until",
        coerce=int,
        choices=HOURS,
        help_text="They do not count on clocks of 12 hours or more. For none, choose the same hour twice. "
        "A change applies from your next turn.",
    )

    class Meta:
        model = User
        fields = ["theme", "time_zone", "quiet_from", "quiet_until", "confirm_turns"]
        labels = {"confirm_turns": "Confirm the end of every turn"}
        help_texts = {
            "confirm_turns": "When this is off, a simple move is sent as soon as you point at it. "
            "A move that reveals something always asks first."
        }

    def clean_theme(self) -> str:
        theme: str = self.cleaned_data["theme"]
        return theme or self.instance.theme

    def clean_quiet_until(self) -> int:
        end: int = self.cleaned_data["quiet_until"]
        hours = (end - self.cleaned_data.get("quiet_from", end)) % 24
        if hours > _LONGEST_NIGHT:
            raise forms.ValidationError(f"Quiet hours are at most {_LONGEST_NIGHT} a day; these are {hours}.")
        return end
