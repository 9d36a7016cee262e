from django.conf import settings
from django.db import models
from django.db.models import Q

from portal.accounts.models import User
from portal.play.models import Table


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
        """Those about them or one of their tables. They must not even learn that there are any."""
        return self.filter(Q(person=moderator) | Q(table__in=Table.objects.played_by(moderator)))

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
    message = models.ForeignKey("chat.Message", models.SET_NULL, null=True, related_name="+")
    appealed = models.ForeignKey("Sanction", models.SET_NULL, null=True, related_name="appeals")

    handler = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    resolved_at = models.DateTimeField(null=True, db_index=True)
    verdict = models.CharField(max_length=16, choices=Verdict, blank=True)
    answer = models.TextField(blank=True, help_text="What the reporter is told.")

    objects = ReportQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Report {self.pk}"


class Exhibit(models.Model):
    """A chat message as it stood when a report was made."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="exhibits")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    text = models.TextField()
    at = models.DateTimeField()
    is_reported = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Exhibit in report {self.report_id}"
