from django.conf import settings
from django.db import models

from portal.play.models import Table


class Action(models.TextChoices):
    CLAIM = "claim", "Claimed a report"
    RELEASE = "release", "Released a report"
    NOTE = "note", "Noted on a report"
    RESOLVE = "resolve", "Resolved a report"

    PAUSE = "pause", "Paused a table"
    RESUME = "resume", "Resumed a table"
    EXTEND = "extend", "Extended a deadline"
    CARETAKER = "caretaker", "Called the caretaker"
    REPLACE = "replace", "Replaced a player"
    GIVE_BACK = "give_back", "Gave a seat back"
    REWIND = "rewind", "Rewound a game"
    RETRY = "retry", "Retried a broken table"
    END = "end", "Ended a game"
    ANNUL = "annul", "Annulled a game"
    REINSTATE = "reinstate", "Reinstated a game"
    PROPOSE = "propose", "A player made a proposal"
    LOOK = "look", "Looked at secrets"

    WARN = "warn", "Warned"
    MUTE = "mute", "Muted"
    SUSPEND = "suspend", "Suspended"
    BAN = "ban", "Banned"
    RENAME = "rename", "Renamed"
    HIDE = "hide", "Hid a message"
    LIFT = "lift", "Lifted a sanction"
    APPOINT = "appoint", "Appointed a moderator"
    DISMISS = "dismiss", "Dismissed a moderator"
    ADMINISTER = "administer", "Changed an account"

    BANNER = "banner", "Changed the banner"
    MAINTENANCE = "maintenance", "Switched maintenance"
    LIMIT = "limit", "Changed a rate limit"


class Entry(models.Model):
    """One line of the audit log. It is never changed, so it names people only by pointing to them."""

    at = models.DateTimeField(auto_now_add=True)
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", help_text="Null for a command."
    )
    by_consent = models.BooleanField(default=False, help_text="The actor is the player who proposed it.")
    action = models.CharField(max_length=16, choices=Action)
    detail = models.TextField(blank=True, help_text="What exactly was done. It holds no name and no secret.")
    reason = models.TextField()

    person = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    table = models.ForeignKey(Table, models.PROTECT, null=True, related_name="+")
    report = models.ForeignKey("Report", models.PROTECT, null=True, related_name="entries")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Audit entry {self.pk}"

    @property
    def reason_label(self) -> str:
        return {Action.NOTE: "Note", Action.RESOLVE: "Answer"}.get(Action(self.action), "Reason")
