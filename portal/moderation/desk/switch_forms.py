"""The forms of the site page. Each names itself in a hidden field, and knows which switch it works."""

from django import forms
from django.http import QueryDict
from django.utils import timezone

from portal.accounts.models import User
from portal.moderation.desk import switches
from portal.moderation.forms import ReasonField
from portal.site.limits import ADJUSTABLE, Limit
from portal.site.models import LONGEST_BANNER, Banner


class SwitchForm(forms.Form):
    deed = forms.CharField(widget=forms.HiddenInput)
    reason = ReasonField()

    def __init__(self, name: str, posted: QueryDict, **initial: object) -> None:
        sent = posted if posted.get("deed") == name else None
        super().__init__(sent, auto_id=f"{name}-%s", initial={"deed": name, **initial})
        self.name = name

    def carry_out(self, moderator: User) -> str:
        """Gives what the moderator is told."""
        raise NotImplementedError


class BannerForm(SwitchForm):
    text = forms.CharField(
        label="Announcement",
        widget=forms.Textarea({"rows": 3, "maxlength": LONGEST_BANNER}),
        help_text=f"Plain text, up to {LONGEST_BANNER} characters. The audit log keeps it for good.",
        error_messages={"required": "Write the banner first."},
    )
    until = forms.DateTimeField(
        label="End (optional)",
        required=False,
        input_formats=["%Y-%m-%d %H:%M"],
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
        error_messages={"invalid": "Give a real date and time, written like 2030-01-31 18:00."},
    )
    field_order = ["text", "until"]

    def __init__(self, posted: QueryDict, banner: Banner | None) -> None:
        super().__init__("put-up", posted, text=banner and banner.text, until=banner and banner.until)
        zone = timezone.get_current_timezone_name()
        self.fields["until"].help_text = f"In {zone} time. Without an end it stays until it is taken down."

    def carry_out(self, moderator: User) -> str:
        entered = self.cleaned_data
        switches.put_up_banner(moderator, entered["text"], entered["until"], entered["reason"])
        return "The banner is up."


class TakeDownForm(SwitchForm):
    def carry_out(self, moderator: User) -> str:
        switches.take_down_banner(moderator, self.cleaned_data["reason"])
        return "The banner is down."


class StopForm(SwitchForm):
    def carry_out(self, moderator: User) -> str:
        switches.stop_clocks(moderator, self.cleaned_data["reason"])
        return "The clocks are stopped. Start them again here when you are done."


class StartForm(SwitchForm):
    def carry_out(self, moderator: User) -> str:
        switches.start_clocks(moderator, self.cleaned_data["reason"])
        return "The clocks are running again, each with the time that it had."


class LimitForm(SwitchForm):
    def __init__(self, posted: QueryDict, limit: Limit) -> None:
        self.limit, self.most = limit, limit.most
        super().__init__(limit.name.lower(), posted, most=self.most)
        lowest, highest = ADJUSTABLE[limit]
        bounds = f"Give a whole number from {lowest} to {highest}."
        self.fields["most"] = forms.IntegerField(
            label=f"{limit.things.capitalize()} in {limit.period}",
            min_value=lowest,
            max_value=highest,
            help_text=f"From {lowest} to {highest}. A new site has {limit.usual}.",
            error_messages=dict.fromkeys(["required", "invalid", "min_value", "max_value"], bounds),
        )
        self.order_fields(["most"])

    @property
    def title(self) -> str:
        return f"{self.limit.things.capitalize()}: {self.most} in {self.limit.period}"

    @property
    def about(self) -> str:
        held = Limit.HELD_SEATS
        return {
            Limit.MESSAGES: "Chat messages, at all of a player’s tables together.",
            Limit.REPORTS: "Reports to the moderators.",
            Limit.INVITATIONS: (
                "By name, to a rematch, or to be a substitute. Invitations to fixed seats, as in an event, "
                f"rise and fall with it: now {held.most} in {held.period}."
            ),
            Limit.TABLES: (
                "Rematches, practice games and an event’s tables count too, "
                "so an organiser cannot open more than this in one round."
            ),
        }[self.limit]

    def carry_out(self, moderator: User) -> str:
        most = self.cleaned_data["most"]
        switches.set_limit(moderator, self.limit, most, self.cleaned_data["reason"])
        return f"The limit is now {most} {self.limit.things} in {self.limit.period}."
