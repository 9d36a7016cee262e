from django.conf import settings
from django.db import models
from django.utils import timezone


class Measure(models.TextChoices):
    WARNING = "warning"
    MUTE = "mute"
    SUSPENSION = "suspension"
    BAN = "ban"
    RENAME = "rename", "Change of name"
    HIDING = "hiding", "Hidden message"


class Sanction(models.Model):
    person = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sanctions")
    moderator = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    measure = models.CharField(max_length=16, choices=Measure)
    reason = models.TextField(help_text="The person reads it.")
    at = models.DateTimeField(auto_now_add=True)
    until = models.DateTimeField(null=True, help_text="Null for one that lasts until it is lifted.")
    lifted_at = models.DateTimeField(null=True)
    lifting_reason = models.TextField(blank=True, help_text="The person reads it too.")

    former_name = models.CharField(max_length=40, blank=True)
    given_name = models.CharField(max_length=40, blank=True)
    message = models.ForeignKey("chat.Message", models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Sanction {self.pk}"

    @property
    def has_run_out(self) -> bool:
        return self.until is not None and self.until <= timezone.now()
