"""The forms of the site page."""

from django import forms
from django.utils import timezone

from portal.accounts.models import User
from portal.moderation.deeds import Deed
from portal.moderation.desk import switches
from portal.moderation.forms import ReasonField
from portal.play.bulletin import standing_banner
from portal.play.outages import halted_since
from portal.site.limits import ADJUSTABLE, Limit
from portal.site.models import LONGEST_BANNER, Banner


class _Switch(Deed):
    reason = ReasonField()


class PutUp(_Switch):
    key, done = "put-up", "The banner is up."
    about = "Everyone sees it at the top of every page, even without logging in."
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

    def __init__(self, banner: Banner | None) -> None:
        super().__init__(text=banner and banner.text, until=banner and banner.until)
        self.title = "Change the banner" if banner else "Put up a banner"
        zone = timezone.get_current_timezone_name()
        self.fields["until"].help_text = f"In {zone} time. Without an end it stays until it is taken down."

    def carry_out(self, actor: User, reason: str) -> None:
        switches.put_up_banner(actor, self.cleaned_data["text"], self.cleaned_data["until"], reason)


class TakeDown(_Switch):
    key, title, done = "take-down", "Take the banner down", "The banner is down."
    about = "It leaves every page at once."

    def is_offered(self) -> bool:
        return standing_banner().exists()

    def carry_out(self, actor: User, reason: str) -> None:
        switches.take_down_banner(actor, reason)


class Stop(_Switch):
    key, title = "stop", "Stop all clocks"
    about = (
        "Until a moderator starts them again, nobody is reminded or runs out of time, and no table or "
        "proposal expires. Players can still move, and every page tells them so."
    )
    done = "The clocks are stopped. Start them again here when you are done."

    def is_offered(self) -> bool:
        return halted_since() is None

    def carry_out(self, actor: User, reason: str) -> None:
        switches.stop_clocks(actor, reason)


class Start(_Switch):
    key, title = "start", "Start the clocks again"
    about = "Every clock goes on at once with the time that it had."
    done = "The clocks are running again, each with the time that it had."

    def is_offered(self) -> bool:
        return halted_since() is not None

    def carry_out(self, actor: User, reason: str) -> None:
        switches.start_clocks(actor, reason)


class SetLimit(_Switch):
    button = "Change the limit"

    def __init__(self, limit: Limit) -> None:
        self.key, self.limit = limit.name.lower(), limit
        super().__init__(most=limit.most)
        self.title = f"{limit.things.capitalize()}: {limit.most} in {limit.period}"
        held = Limit.HELD_SEATS
        self.about = {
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
        }[limit]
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

    def carry_out(self, actor: User, reason: str) -> None:
        switches.set_limit(actor, self.limit, self.cleaned_data["most"], reason)

    def news(self) -> str:
        return f"The limit is now {self.cleaned_data['most']} {self.limit.things} in {self.limit.period}."
