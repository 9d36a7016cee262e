from datetime import timedelta
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from portal.accounts import names


class MailWhen(models.TextChoices):
    AT_ONCE = "at_once", "At once"
    DIGEST = "digest", "Daily digest"
    NEVER = "never", "Never"


class User(AbstractUser):
    username = models.CharField(
        "name", max_length=names.LONGEST_NAME, unique=True, validators=names.validators
    )
    time_zone = models.CharField(max_length=64, blank=True)
    confirm_turns = models.BooleanField(default=True)
    is_moderator = models.BooleanField(default=False)

    quiet_from = models.PositiveSmallIntegerField(default=23, help_text="An hour in the user's time zone.")
    quiet_until = models.PositiveSmallIntegerField(default=7, help_text="The same hour for no quiet hours.")
    away_from = models.DateTimeField(null=True, blank=True, help_text="Of the vacation booked last.")
    away_until = models.DateTimeField(null=True, blank=True)
    vacation_year = models.PositiveSmallIntegerField(default=0)
    vacation_booked = models.DurationField(default=timedelta, help_text="In that year.")

    mail_when = models.CharField(max_length=16, choices=MailWhen, default=MailWhen.AT_ONCE)
    digest_hour = models.PositiveSmallIntegerField(default=8)
    webhook = models.CharField(max_length=500, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="one_name_in_any_case")]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    @property
    def is_away(self) -> bool:
        return bool(self.away_from and self.away_until and self.away_from <= timezone.now() < self.away_until)


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"API token of {self.user}"
