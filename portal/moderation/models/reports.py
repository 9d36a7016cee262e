from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from portal.accounts.models import User
from portal.play.models import Status, Table


class Ground(models.TextChoices):
    STALLING = "stalling"
    ABUSE = "abuse"
    CHEATING = "cheating"
    FAULT = "fault", "A fault in the rules"
    APPEAL = "appeal"


class Verdict(models.TextChoices):
    UPHELD = "upheld"
    DISMISSED = "dismissed"


class ReportQuerySet(models.QuerySet["Report"]):
    def open(self) -> "ReportQuerySet":
        return self.filter(resolved_at=None)

    def closed_to(self, moderator: User) -> "ReportQuerySet":
        """Those about them, their tables or their words. They must not even learn that there are any.

        Someone who leaves a table before it starts has not played at it, but may be in its chat.
        """
        quoted = Q(pk__in=Exhibit.objects.filter(author=moderator).values("report"))
        return self.filter(Q(person=moderator) | Q(table__in=Table.objects.played_by(moderator)) | quoted)

    def for_moderator(self, moderator: User) -> "ReportQuerySet":
        return self.exclude(pk__in=Report.objects.closed_to(moderator))


class Report(models.Model):
    """A player's word to the moderators. An appeal is one too, whose `person` is its reporter."""

    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="reports_made")
    ground = models.CharField(max_length=16, choices=Ground)
    text = models.TextField(blank=True)
    made_at = models.DateTimeField(auto_now_add=True)

    person = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    table = models.ForeignKey(Table, models.PROTECT, null=True, related_name="+")
    version = models.PositiveIntegerField(null=True, help_text="The table's, when the report was made.")
    status = models.CharField(max_length=16, choices=Status, blank=True, help_text="The table's, then.")
    stage = models.CharField(max_length=100, blank=True, help_text="The table's, then.")
    awaited = models.JSONField(default=list, help_text="Each seat that was to move then, and since when.")
    message = models.ForeignKey("chat.Message", models.SET_NULL, null=True, related_name="+")
    appealed = models.ForeignKey("Sanction", models.SET_NULL, null=True, related_name="appeals")

    handler = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    resolved_at = models.DateTimeField(null=True, db_index=True)
    verdict = models.CharField(max_length=16, choices=Verdict, blank=True)
    answer = models.TextField(blank=True, help_text="What the reporter is told.")

    objects = ReportQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("appealed", name="one_appeal_to_a_sanction")]

    def __str__(self) -> str:
        return f"Report {self.pk}"

    def resolve(self, moderator: User, verdict: Verdict, answer: str) -> None:
        self.handler, self.resolved_at, self.verdict, self.answer = moderator, timezone.now(), verdict, answer
        self.save(update_fields=["handler", "resolved_at", "verdict", "answer"])

    @property
    def is_appeal(self) -> bool:
        return self.ground == Ground.APPEAL

    @property
    def claimant(self) -> User | None:
        """A claim lapses with its holder's powers."""
        return self.handler if self.handler and not self.resolved_at and self.handler.can_moderate else None

    @property
    def title(self) -> str:
        if self.person and self.is_appeal:
            return f"Appeal by {self.person.username}"
        return f"{self.get_ground_display()}: {self.person.username if self.person else self.table}"


class Exhibit(models.Model):
    """A chat message, or an invitation's greeting, as it stood when a report was made."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="exhibits")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    message = models.ForeignKey("chat.Message", models.SET_NULL, null=True, related_name="+")
    text = models.TextField()
    at = models.DateTimeField(null=True, help_text="Null for a greeting.")
    is_reported = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Exhibit in report {self.report_id}"
