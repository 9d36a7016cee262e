from django import forms

from portal.accounts.models import User
from portal.accounts.time_zones import known_zones


def _zone_choices() -> list[tuple[str, str]]:
    named = [(zone, zone.replace("_", " ")) for zone in sorted(known_zones())]
    return [("", "Ask my browser"), *named]


class PreferencesForm(forms.ModelForm[User]):
    time_zone = forms.ChoiceField(
        choices=_zone_choices, required=False, help_text="For deadlines and the log."
    )

    class Meta:
        model = User
        fields = ["time_zone", "confirm_turns"]
        labels = {"confirm_turns": "Confirm the end of every turn"}
        help_texts = {
            "confirm_turns": "When this is off, a simple move is sent as soon as you point at it. "
            "A move that reveals something always asks first."
        }
